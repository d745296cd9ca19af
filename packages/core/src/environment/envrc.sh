#!/bin/bash
# direnv, for the command's own shell. It decides itself whether an .envrc is allowed, and says so on stderr.

# Succeeds if this folder or one above it has an .envrc. It uses only builtins, so the check starts no process.
dsh_wsl_has_envrc() {
  local folder=${PWD%/}
  until [[ -f $folder/.envrc ]]; do
    [[ $folder == */* ]] || return 1
    folder=${folder%/*}
  done
}

# dsh_wsl_direnv PROGRAM: loads or unloads, and keeps the last exit status for the prompt.
dsh_wsl_direnv() {
  local dsh_wsl_status=$?
  if [[ ${DIRENV_DIR-} ]] || dsh_wsl_has_envrc; then
    eval "$(command "$1" export bash </dev/null)"
  fi
  return "$dsh_wsl_status"
}
