#!/bin/bash
# Changes one file. The last line of stdout is the outcome, or a program's complaint.
# `expected` says how the file must be: `absent`, `text`, its stamp, or empty for any way. For `text`, the file goes to
# stderr, for the caller to compare. A line on stdin confirms the change, and never comes if the link to Windows is lost.
# The caller sets `stamp_format` and `short_text_bytes`.
# shellcheck disable=SC2154

finish() {
  echo "$*"
  exit
}

# enter FOLDER: creates it if needed. Its real path was checked earlier, so this fails if a link has replaced part of
# it.
enter() {
  if [[ ! -d $1/ ]]; then
    enter "${1%/*}"
    mkdir -- "./${1##*/}" || [[ -d ${1##*/} ]] || exit
  fi
  cd -P -- "$1/" || exit
  [[ $PWD == "${1:-/}" ]] || finish stale
}

# read_text VARIABLE: a read error goes with the text, which then fails the comparison.
read_text() {
  [[ -f $name ]] && ! IFS= read -r -d '' -n "$short_text_bytes" "$1" <"$name" 2>&4
}

begin() {
  name=./${1##*/}
  exec 4>&2 2>&1
  enter "${1%/*}"
  [[ $expected != text ]] || read_text seen || finish stale
}

show_text() {
  [[ $expected != text ]] || printf '%s\0' "$seen" >&4
}

is_as_expected() {
  local now
  read -r || return
  case $expected in
    '' | absent) ;;
    text) read_text now && [[ $now == "$seen" ]] ;;
    *) [[ $(exec stat -c "$stamp_format" -- "$name") == "$expected" ]] ;;
  esac
}

# Gives the staged file the owner and the mode of the old one, or else `mode`.
copy_attributes() {
  if [[ -e $name && ! (-O $name && -G $name) ]] && ! chown -h --reference="$name" -- "$temporary" 2>/dev/null; then
    [[ $needs_owner && ! -O $name ]] && echo denied && return 1
    chgrp -h --reference="$name" -- "$temporary" 2>/dev/null
  fi
  [[ $mode ]] && exec chmod -- "$mode" "$temporary"
  [[ -e $name ]] || return 0
  [[ -u $name || -g $name ]] || exec chmod --reference="$name" -- "$temporary"
  # Drops the setuid and setgid bits, as a write in place would.
  chmod --reference="$name" -- "$temporary" && chmod ug-s -- "$temporary"
}

# Writes `size` bytes of stdin to the new file `temporary`. Starting programs takes most of the time, so two run at once.
stage() {
  local status
  [[ $mode || -e $name ]] && umask 077
  set -C
  exec 3>"$temporary" || exit
  { show_text && copy_attributes; } &
  dd conv=fsync bs=1M count="$size" iflag=count_bytes,fullblock status=none >&3
  status=$?
  exec 3>&-
  wait $! && return "$status"
}

replace_file() {
  begin "$1"
  trap 'rm -f -- "$temporary"' EXIT
  stage || exit
  is_as_expected || finish stale
  if [[ $expected == absent ]]; then
    # Its status does not tell whether it found a file in the way.
    mv -nT -- "$temporary" "$name"
    [[ ! -e $temporary ]] || { [[ -e $name || -L $name ]] && finish stale; exit; }
  else
    mv -fT -- "$temporary" "$name" || exit
  fi
  trap - EXIT
  finish succeeded "${wants_stamp:+$(stat -c "$stamp_format" -- "$name")}"
}

remove_file() {
  [[ -d ${1%/*}/ ]] || finish stale
  begin "$1"
  show_text
  is_as_expected || finish stale
  rm -f -- "$name" && finish succeeded ''
}
