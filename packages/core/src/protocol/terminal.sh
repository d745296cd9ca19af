#!/bin/bash
# Serves a terminal from inside the worker. The worker is an ancestor of every process on the terminal, and under
# Yama only an ancestor may open a process's `syscall` and `mem`, so no child of ours opens them.
# Answers go through `reply`. The caller sets `waits`, which maps a system call's number to a function below.
# shellcheck disable=SC2154,SC2034

# The shell is the only process of the command that leads a session with a terminal.
find_shell() {
  local pid stat
  shell=''
  find_command_processes 0
  for pid in "${found[@]}"; do
    read_stat "$pid" && ((stat[3] == pid && stat[4] != 0)) && shell=$pid
  done
  reply "$shell"
}

is_terminal() {
  local file=/proc/$1/fd/$(($2))
  [[ -c $file && ($file -ef /dev/tty || $file -ef /proc/$shell/fd/0 || $file -ef /proc/$shell/fd/255) ]]
}

# memory PID ADDRESS SIZE TYPE: prints a process's memory as numbers.
memory() {
  {
    dd bs="$3" count=1 skip="$2" iflag=skip_bytes status=none ||
      # Rust coreutils' dd before 0.6 cannot seek on stdin, so cmp does that for it.
      { cmp -n 0 -i "$2:0" - /dev/null && dd bs="$3" count=1 status=none; }
  } | od -An -v -t "$4"
}

# Each of these takes a pid and the arguments of the call in which it sleeps.
waits_in_read() {
  is_terminal "$1" "$2"
}

waits_in_select() {
  local bits fd
  (($2 > 0 && $3 != 0)) || return 1
  { bits=$(memory "$1" $(($3)) 8 d8); } <"/proc/$1/mem" || return 1
  for ((fd = 0; fd < $2 && fd < 64; fd++)); do ((bits >> fd & 1)) && is_terminal "$1" "$fd" && return 0; done
  return 1
}

waits_in_poll() {
  local entries entry
  (($3 > 0)) || return 1
  { entries=$(memory "$1" $(($2)) $(($3 > 64 ? 512 : $3 * 8)) d8); } <"/proc/$1/mem" || return 1
  for entry in $entries; do ((entry >> 32 & 1)) && is_terminal "$1" $((entry & 0xffffffff)) && return 0; done
  return 1
}

waits_in_epoll() {
  local line lines=()
  mapfile -t lines <"/proc/$1/fdinfo/$(($2))"
  for line in "${lines[@]}"; do
    # Another file may have taken the descriptor's place, and arithmetic would run any text in it.
    [[ $line =~ ^tfd:\ +([0-9]+)\ +events:\ +([0-9a-f]+)\  ]] || continue
    ((16#${BASH_REMATCH[2]} & 1)) && is_terminal "$1" "${BASH_REMATCH[1]}" && return 0
  done
  return 1
}

# A process that we may not inspect counts as busy.
group_waits() {
  local pids pid task number arguments
  list_pids_after $(($1 - 1))
  for pid in "${pids[@]}"; do
    read_stat "$pid" || continue
    ((stat[2] == $1)) || continue
    for task in "/proc/$pid/task/"*; do
      read -r number arguments <"$task/syscall" || continue
      # shellcheck disable=SC2086
      [[ ${waits[$number]} ]] && "${waits[$number]}" "$pid" $arguments && return 0
    done
  done
  return 1
}

# foreground [deep]: the foreground group and, if asked, whether it waits for input.
foreground() {
  local stat group=''
  read_stat "$shell" && group=${stat[5]}
  if [[ $1 && $group ]] && group_waits "$group"; then reply "$group" waiting; else reply "$group"; fi
}

# signal_foreground SIGNAL [spare-shell]
signal_foreground() {
  local stat
  if ! read_stat "$shell" || ((stat[5] <= 1)); then
    reply none
  elif [[ $2 ]] && ((stat[5] == shell)); then
    reply shell
  elif [[ $1 == SIGTERM ]] && ((stat[5] == shell && BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] < 501)); then
    # An interactive bash is meant to ignore it, but before 5.1 it exits if it is at the prompt.
    reply sent "$shell"
  elif kill -s "$1" -- "-${stat[5]}"; then
    reply sent "${stat[5]}"
  else
    reply denied
  fi
}

line_mode() {
  if [[ $(stty -F "/proc/$shell/fd/0" -a) == *-icanon* ]]; then reply raw; else reply cooked; fi
}

resize() {
  stty -F "/proc/$shell/fd/0" cols "$1" rows "$2"
  reply
}
