#!/bin/bash
# The resident worker. It runs the requests that arrive on stdin, each a call of a function below.
# It is never confined, so it takes no program, file or variable from a place that an agent can write.
# Descriptor 4 is wsl.exe's stderr and 5 feeds the spare shell. The caller sets `secret`.
# shellcheck disable=SC2154

# In memory, and out of sight of every sandbox.
pipes=/dev/shm/dsh-wsl-$tag turn=0

# Copies a batch of pipes to our stdout, one after the other. After each comes the marker that says
# that nothing can write to it any more. Without a relay we are of no use.
relay() {
  local pipe files=()
  for pipe; do files+=("$pipe" "$pipes/clear"); done
  trap '' TERM
  exec 4>&- 6<&-
  cat "${files[@]}" || kill -s HUP 0
}

# Each command gets two pipes that no other ever uses. They are made in batches, so that it costs no process.
open_relays() {
  local out=() err=() number
  for ((number = turn; number < turn + 64; number++)); do out+=("$pipes/$number.out") err+=("$pipes/$number.err"); done
  rm -rf "$pipes"
  mkdir -m 700 "$pipes" && mkfifo "${out[@]}" "${err[@]}" && mark "$secret clear" >"$pipes/clear" || exit
  relay "${out[@]}" &
  relay "${err[@]}" >&4 &
}

# One command's life, from spare shell to the end of its last process.
slot() {
  # SIGURG means stop. It can go to our whole group, since the others ignore it.
  trap '[[ $stopping ]] || sweep' URG HUP TERM
  trap : PIPE
  exec 4>&- 5>&- 6<&- 7>"$pipes/$turn.out" 8>"$pipes/$turn.err" || exit
  "${supervisor[@]}" "$1"
  ((${#found[@]} == 0)) || mark "$secret survivors"
}

# use_recipe SETUP SUPERVISOR...: how the next spare shells are made.
use_recipe() {
  setup=$1 supervisor=("${@:2}")
}

# prepare ID PREAMBLE: starts the spare shell.
prepare() {
  seal
  ((++turn))
  [[ -p $pipes/$turn.out ]] || open_relays
  exec 5> >(slot "$1")
  printf '%s\n%s' $((${#2} + ${#setup})) "$2$setup" >&5
  # Now rather than on the next command's clock.
  refresh_rc_fingerprint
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

# pour SIZE [THEN]: passes on any bytes. tail holds them all, so a command that never reads cannot keep us from a stop.
pour() {
  dd bs=64K count="$1" iflag=count_bytes,fullblock status=none > >(
    tail -c "$1" >&5
    "${2-:}"
  )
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

# Answers the request that is named in `asked`, while a command has stdout.
reply() {
  mark "$secret reply $asked $*" >&4
}

identify() {
  local program missing=''
  for program in setsid cat mkfifo dd tail sleep stat cksum realpath; do hash "$program" || missing+=" $program"; done
  [[ -w /dev/shm ]] || missing+=' a writable /dev/shm'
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
  local entry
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

  mark "$secret hello"
  mark "$secret hello" >&4
  # This shell outlives the one that serves, to end what that one leaves however it dies.
  trap : HUP TERM PIPE
  (serve)
  # Ignored from here, so that a hang-up cannot cut the clean-up short.
  trap '' HUP TERM
  kill -s URG 0
  sweep
  rm -rf "$pipes"
  kill -s HUP 0
}
