#!/bin/bash
# The supervisor: runs one shell after another from the same recipe, and accounts for their processes.
# It stays outside the sandbox. Reports come from inside, so they are only ever compared or passed on as text.
# Descriptors: 0 the shell's input, 3 orders to the starter, 6 its reports, 7 and 8 the shell's output, 9 control.
# shellcheck disable=SC2154,SC2034

# relay FD: copies a FIFO to stdout. Each time its last writer closes it, the `closed` marker follows.
relay() {
  local files=() count
  name_process dsh-wsl-relay
  exec 3<"$pipes.closed" 4>&- 9<&-
  cd /proc/self/fd || exit
  for ((count = 0; count < 32; count++)); do files+=("$1" 3); done
  while cat "${files[@]}"; do :; done
  # Output would be lost from here on, so the whole worker ends.
  kill -s HUP 0
}

# Becomes starter.sh, in a session with no terminal.
exec_starter() {
  local launch=()
  trap - INT QUIT
  ulimit -x "$command_tag"
  # `5<&0` would end bash 5.0 here, since the worker read its script from stdin.
  exec 5</proc/self/fd/0 <"$pipes.orders" 2>&1 3<&- 4>&- 7<&"$stdout" 8<&"$stderr"
  close_descriptors_above 8
  [[ $holder_pid ]] && sandbox_command
  exec setsid "${launch[@]}" bash --norc
}

read_report() {
  read -r -n 500 report <&6
}

# await_report WORD: collects the lines before it in `complaint`. Fails if the shell or the starter ends first.
await_report() {
  complaint=''
  while read_report && [[ $report != ended\ * ]]; do
    [[ $report == "$1" ]] && return
    ((${#complaint} < 2000)) && complaint+="$report "
  done
  return 1
}

# Sets `status`, and `signalled` if that is a signal's number. They stay as they are if the starter has died.
await_end() {
  until [[ $report == ended\ * ]]; do
    [[ $report == setsid:* ]] && signalled=signal
    read_report || return
  done
  status=${report#* }
}

mark_both() {
  printf '\036%s\n' "$marker$*" >&7
  printf '\036%s\n' "$marker$*" >&8
}

# pause SECONDS: returns early when the worker has signalled the command, and polls faster from then on.
pause() {
  read -r -t "$1" <&9
  (($? > 128)) || poll_seconds=0.01
}

# With `&` a process reads /dev/null. If all of them read pipes, whatever wrote to those pipes has ended.
are_filters() {
  local pid
  for pid; do [[ -p /proc/$pid/fd/0 || ! -e /proc/$pid/fd/0 ]] || return 1; done
}

# A filter, as in `exec > >(tee log)`, finishes by itself and belongs to the result. Others get only a moment.
await_filters() {
  local round
  for ((round = 0; round < 200; round++)); do
    find_command_processes "$1" || break
    ((round < 4)) || are_filters "${found[@]}" || break
    pause 0.01
  done
}

# After a command of builtins, no pid has been handed out, and no search is needed.
has_no_processes_after() {
  local last_pid
  read_last_pid
  (($1 > 0 && last_pid == $1)) || ! find_command_processes "$1"
}

# supervise_shell MARKER: one shell, from its start to the end of its command's last process.
supervise_shell() {
  local marker=$1 order last_pid report status='' signalled='' poll_seconds=0.25 began
  # Reports that are left over were forged by the last command, and would pass for this one's.
  if read -r -t 0 -u 6; then
    say no-shell
    exit
  fi
  exec 7>"/proc/self/fd/$stdout" 8>"/proc/self/fd/$stderr"
  read_last_pid
  echo start_shell >&3
  # Opened only for this write, so that the worker alone decides when the input ends.
  printf '%s\n%s' "${#setup}" "$setup" >/proc/self/fd/0
  if ! await_report ready; then
    say no-shell
    exit
  fi
  mark_both ready

  until [[ $order =~ ^run\ [0-9]+$ ]]; do read -r order <&9 || exit; done
  began=$SECONDS
  read_report
  # In a long command the pids may have wrapped round.
  ((SECONDS - began < 2)) || order='run 0' last_pid=0
  [[ $report == done\ * ]] && status=${report#* }
  if [[ $status ]] && has_no_processes_after "${order#* }"; then
    mark_both exit 0 "$status"
    await_end
    find_command_processes "$last_pid"
  else
    await_end
    await_filters "$last_pid"
    mark_both exit "${#found[@]}" "$status" "$signalled"
  fi

  while ((${#found[@]} > 0)); do
    pause "$poll_seconds"
    read_stat "${found[0]}" || find_command_processes 0
  done
  exec 7>&- 8>&-
}

# The starter's pid as this namespace numbers it. Any process can take its name, but none can join its session.
find_starter() {
  local pid name stat
  find_processes "$command_tag" "$((starter_session - 1))"
  for pid in "${found[@]}"; do
    read_stat "$pid" || continue
    read -r name <"/proc/$pid/comm" || continue
    [[ ${stat[3]} == "$starter_session" && $name == dsh-wsl-starter ]] && starter_pid=$pid
  done
}

# supervise SETUP: replies with the starter's session and pid, or with why it did not start.
supervise() {
  local setup=$1 order stdout stderr starter_pid='' complaint report
  name_process dsh-wsl-super
  ulimit -x "$supervisor_tag"
  trap : PIPE
  exec 5>&- 6<&- 9<"$pipes.control"
  close_descriptors_above 9
  # Opening a FIFO to read would wait for a writer, so descriptor 3 is one for that moment.
  # shellcheck disable=SC2094
  exec 3<>"$pipes.stdout" {stdout}<"$pipes.stdout" 3<>"$pipes.stderr" {stderr}<"$pipes.stderr" 3>&-
  relay "$stdout" &
  relay "$stderr" >&4 &
  exec 6< <(exec_starter)
  starter_session=$!
  exec 3>"$pipes.orders"
  printf '%s\n' "$starter" >&3
  await_report started && find_starter
  reply "$starter_session" "$starter_pid" "$complaint"
  while read -r order <&9; do [[ $order == shell\ * ]] && supervise_shell "${order#* }"; done
}
