#!/bin/bash
# The resident worker. It runs the requests that arrive on stdin, each a call of a function below.
# It is never confined, so it takes no program, file or variable from a place that an agent can write.
# Descriptor 4 is wsl.exe's stderr and 5 feeds the spare shell. The caller sets `secret`.
# shellcheck disable=SC2154

# One command's life: pipes of its own, a supervised shell, and a last word once nothing can write to them.
slot() {
  local id=$1 relays=() relay
  shift
  # SIGURG means stop. It can go to our whole group, since the relays ignore it.
  trap 'interrupted=1; [[ $stopping ]] || sweep' URG HUP TERM
  trap : PIPE
  exec 5>&- 6<&-
  exec 7> >(exec cat)
  relays+=($!)
  exec 8> >(exec cat >&4 7>&-)
  relays+=($!)
  remember_older
  "$@" "$id" 4>&-
  exec 7>&- 8>&-
  for relay in "${relays[@]}"; do await "$relay"; done
  mark "$secret clear ${#found[@]}"
  mark "$secret clear ${#found[@]}" >&4
}

# prepare ID SETUP SUPERVISOR...: starts the spare shell.
prepare() {
  exec 5> >(slot "$1" "${@:3}")
  printf %s "$2" >&5
}

# Ends the spare's input. One that has no command yet just leaves.
seal() {
  exec 5>&-
}

# feed SIZE: passes on bytes that are known to fit into the pipe.
feed() {
  local bytes
  read -r -N "$1" bytes && printf %s "$bytes" >&5
}

# pour SIZE: passes on any bytes. tail holds them all, so a command that never reads cannot keep us from a stop.
pour() {
  dd bs=64K count="$1" iflag=count_bytes,fullblock status=none > >(exec tail -c "$1" >&5 4>&-)
}

stop() {
  seal
  kill -s URG 0
}

# answer COMMAND...: runs one of our own helpers and ends its output with its status.
answer() {
  "$@" </dev/null 4>&- 5>&-
  mark "$secret answer $?"
}

identify() {
  local program missing=''
  for program in setsid cat dd tail sleep stat cksum; do hash "$program" || missing+=" $program"; done
  ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)) || missing+=' bash>=4.4'
  printf '%s\0' "$missing" "$EUID" "$MACHTYPE" "${base_environment[@]}"
}

serve() {
  local size request
  trap 'exit' HUP TERM
  trap : PIPE
  trap stop EXIT
  while read -r size && read -r -N "$size" request; do eval "$request"; done
}

main() {
  local entry stat
  for entry in /proc/self/fd/*; do
    entry=${entry##*/}
    ((entry > 2)) && exec {entry}>&-
  done
  exec 4>&2 2>/dev/null

  # Commands get their environment from the set-up. The interop socket alone belongs to this one launch.
  mapfile -d '' base_environment </proc/$$/environ
  for entry in "${base_environment[@]}"; do
    [[ $entry == WSL_INTEROP=* || $entry == WSL_DISTRO_NAME=* ]] || export -n "${entry%%=*}"
  done
  export PATH=/usr/bin:/bin:/usr/sbin:/sbin SHELL=/bin/bash
  LC_ALL=C
  cd / || exit
  read_stat $$
  # shellcheck disable=SC2034
  own_session=${stat[3]}

  mark "$secret hello"
  mark "$secret hello" >&4
  # This shell outlives the one that serves, to end what that one leaves however it dies.
  trap : HUP TERM PIPE
  (serve)
  kill -s URG 0
  sweep
}
