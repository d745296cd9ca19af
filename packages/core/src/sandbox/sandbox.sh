#!/bin/bash
# The worker's side of the sandbox. All of this runs unconfined, so it looks into no folder that a sandbox can write.
# The caller sets `init`, the text of init.sh.
# shellcheck disable=SC2154,SC2034,SC2016

# confine FILTER COUNT FOLDER... BWRAP ARGUMENT... ID: supervises a shell inside a sandbox of its own.
# The COUNT folders are about to be bound writable, and FILTER is the seccomp program as printf escapes.
confine() {
  local filter=$1 folders=("${@:3:$2}") id=${!#} folder
  shift $(($2 + 2))
  for folder in "${folders[@]}"; do
    # bubblewrap would follow a link that has since taken a folder's place.
    cd -P -- "$folder" && [[ $PWD == "$folder" ]] && continue
    echo "$folder has moved or gone" >&8
    return
  done
  cd / || return
  [[ -s $pipes/filter ]] || printf %b "$filter" >"$pipes/filter"
  # In a variable, so that `ps` in the sandbox stays readable.
  exec 3< <(
    trap - INT QUIT
    DSH_WSL_WORKER=$tag DSH_WSL_INIT=$init exec "${@:1:$#-1}" --seccomp 9 -- \
      /bin/sh -c 'eval "$DSH_WSL_INIT"' init "$prefix$id" "$boot" 9<"$pipes/filter" 2>&8
  )
  runner=$! first_pid=$! sandboxed=1
  exec </dev/null
  read -r <&3
  await "$runner"
}

# Prints the real form of each path, and whether it is a folder.
resolve_paths() {
  local kind real
  while IFS= read -r -d '' real; do
    [[ -d $real ]] && kind=folder || kind=other
    printf '%s\0' "$real" "$kind"
  done < <(realpath -m -z -- "$@")
}

# make_private ROOT FOLDER...: the time of a folder's parent says when its workspace was last used.
make_private() {
  (umask 077 && mkdir -p -- "$@" && chmod 700 -- "$1" && touch -- "$1" ${2:+"${2%/*}"})
}

list_private() {
  stat -c '%Y %n' -- "$1"/*/
}

# Go makes its module cache read-only. Neither program follows a link inside.
remove_private() {
  (chmod -R u+rwX -- "$@"; rm -rf --one-file-system -- "$@") >/dev/null &
}
