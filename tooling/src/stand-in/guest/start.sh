# shellcheck shell=bash
# The last step of a launch, as the user. It arrives with the pty on stdin and the real stdin on descriptor 3.
# ARGUMENTS holds, quoted: LABEL DIRECTORY SEARCH_PATH ARGV0 COUNT NAME=VALUE... PROGRAM ARG...
eval "set -- ${ARGUMENTS:?}"
exec <&3
# No other descriptor can cross from Windows. Bash keeps this script on 255, and closes it itself.
for path in /proc/self/fd/*; do
  fd=${path##*/}
  if ((fd > 2 && fd != 255)); then exec {fd}>&-; fi
done

label=$1 directory=$2 search_path=$3 argv0=$4
variables=("${@:6:$5}")
shift $((5 + $5))
bin=/.stand-in/bin

complain() { printf '<3>WSL (%s%s) ERROR: CreateProcessCommon:%s\n' "$$" "$label" "$1" >&2; }

if ! cd -- "$directory" 2>/dev/null; then
  errno=2
  [[ -e $directory ]] && errno=20
  [[ -d $directory ]] && errno=13
  complain "792: chdir($directory) failed $errno"
  cd / || exit 1
fi

program=$1
[[ $program == */* ]] || program=$(PATH=$search_path type -P -- "$program")
if [[ ! -f $program || ! -x $program ]]; then
  reason='No such file or directory'
  [[ -e $program ]] && reason='Permission denied'
  complain "818: execvpe($1) failed: $reason"
  exit 1
fi

# env cannot set argv[0], and takes a program with "=" in its name for a variable.
if [[ -n $argv0 || $1 == *=* ]]; then
  # shellcheck disable=SC2016
  set -- "$bin/bash" --norc -p -c 'exec -a "$0" "$@"' "${argv0:-$1}" "$@"
fi
exec "$bin/env" -i -- "${variables[@]}" "$@"
