#!/bin/bash
# Questions about the distro. All of this runs unconfined, so it looks into no folder that a sandbox can write.
# shellcheck disable=SC2154

# BusyBox's programs lack options that we need, so they do not count.
has_program() {
  hash "$1" && [[ ! ${BASH_CMDS[$1]} -ef /bin/busybox ]]
}

identify() {
  local program missing=''
  for program in setsid cat mkfifo dd rm sleep stat cksum realpath; do has_program "$program" || missing+=" $program"; done
  ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)) || missing+=' bash>=4.4'
  reply "$missing" "$EUID ${GROUPS[0]}" "$MACHTYPE" "${base_environment[@]}"
}

# Replies with a program's exit status, and then its output, split at each NUL.
reply_output() {
  local fields
  mapfile -d '' fields < <(
    "$@"
    printf '\0%s' $?
  )
  reply "${fields[-1]}" "${fields[@]:0:${#fields[@]}-1}"
}

reply_file() {
  local text=''
  read -r -d '' text <"$1"
  reply "$text"
}

find_program() {
  if has_program "$1"; then reply "${BASH_CMDS[$1]}"; else reply ''; fi
}

# Replies with the real form of each path, and whether it is a folder.
resolve_paths() {
  local real fields=()
  while IFS= read -r -d '' real; do
    if [[ -d $real ]]; then fields+=("$real" folder); else fields+=("$real" other); fi
  done < <(realpath -m -z -- "$@")
  reply "${fields[@]}"
}

# make_private ROOT FOLDER...: the time of a folder's parent says when its workspace was last used.
make_private() {
  umask 077 && mkdir -p -- "$@" && chmod 700 -- "$1" && touch -- "$1" ${2:+"${2%/*}"}
}

list_private() {
  stat -c '%Y %n' -- "$1"/*/
}

# Go makes its module cache read-only. Neither program follows a link inside.
remove_private() {
  reply
  chmod -R u+rwX -- "$@"
  rm -rf --one-file-system -- "$@"
}
