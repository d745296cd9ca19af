#!/bin/bash
# The starter: starts each command's bash. It runs inside the sandbox, so that a command costs no bubblewrap of its own.
# It reads this text, and then one `start_shell` for each command, from stdin. The caller sets `boot`.
# Descriptors: 1 and 2 reports to the supervisor, 5 the shell's input, 7 and 8 read ends of the shell's output.
# shellcheck disable=SC2154,SC2329

printf dsh-wsl-starter >/proc/self/comm
export -n SHLVL

# Before 5.1, bash counts the lines of `bash -c` from 0.
((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)) || boot=$'\n'$boot

# The pipes are opened anew, so that a mode such as O_NONBLOCK does not pass from one command to the next.
# setsid gives the shell a process group of its own, and says on stderr if a signal killed it.
start_shell() {
  setsid -fw bash --norc -c "$boot" bash </proc/self/fd/5 5<&- >/proc/self/fd/7 7<&- 9>/proc/self/fd/8 8<&-
  echo "ended $?"
}

echo started
