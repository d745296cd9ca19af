#!/bin/bash
# Runs one command's bash and accounts for every process that it starts.
# Descriptors 7 and 8 are the command's stdout and stderr. The caller sets `prefix`, `tag` and `boot`.
# shellcheck disable=SC2154

declare -A sessions=()
# `runner` is the process that the command descends from, while there is one.
found=() first_pid=-100 runner='' sandboxed='' stopping=''
# How a stop begins, and how many 10 ms rounds it waits before SIGKILL.
stop_signal=TERM stop_rounds=100

mark() {
  printf '\036%s\n' "$prefix$*"
}

# Fills `stat` with the fields after the name: state, parent, group, session, tty, foreground group, ...
read_stat() {
  local line=''
  read -r -d '' line <"/proc/$1/stat"
  # shellcheck disable=SC2206
  stat=(${line##*) })
  # Not a mere thread, and a zombie only while other threads of it live.
  [[ $line && ${stat[35]} != -1 && (${stat[0]} != Z || ${stat[17]} != 1) ]]
}

# Fills `recent` with the pids that can be the command's. Usually few were handed out since this shell began.
list_recent() {
  local last=0 pid
  read -r last </proc/sys/kernel/ns_last_pid
  recent=()
  if ((last >= first_pid - 1 && last < first_pid + 100)); then
    for ((pid = first_pid; pid <= last; pid++)); do [[ -e /proc/$pid ]] && recent+=("$pid"); done
  else
    recent=(/proc/[0-9]*)
    recent=("${recent[@]#/proc/}")
  fi
}

is_marked() {
  [[ /proc/$1/fd/1 -ef /proc/self/fd/7 || /proc/$1/fd/2 -ef /proc/self/fd/8 ]] && return 0
  local environment
  mapfile -d '' environment <"/proc/$1/environ" && [[ " ${environment[*]} " == *" DSH_WSL_WORKER=$tag "* ]]
}

# Fills `found` with the command's live processes: by descent, session, output pipe or environment tag.
scan() {
  local recent pid stat grew=1 first=1
  found=()
  list_recent
  ((${#recent[@]} > 0)) || return 1
  local -A parent_of=() session_of=() ours=(["${runner:-none}"]=1)
  read_stat "$BASHPID"
  local own_session=${stat[3]} own_start=${stat[19]}
  for pid in "${recent[@]}"; do
    read_stat "$pid" || continue
    ((stat[3] != own_session && stat[19] >= own_start)) || continue
    parent_of[$pid]=${stat[1]} session_of[$pid]=${stat[3]}
  done
  while [[ $grew ]]; do
    grew=''
    for pid in "${!parent_of[@]}"; do
      [[ ${ours[$pid]} ]] && continue
      if [[ ${ours[${parent_of[$pid]}]} || ${sessions[${session_of[$pid]}]} ]] ||
        { [[ $first ]] && is_marked "$pid"; }; then
        ours[$pid]=1 sessions[${session_of[$pid]}]=1 grew=1
        found+=("$pid")
      fi
    done
    first=''
  done
  ((${#found[@]} > 0))
}

# A sandbox's init and its setsid have to live long enough to report how the command ended.
is_sandboxs_own() {
  local stat
  [[ $sandboxed ]] && read_stat "$1" && read_stat "${stat[3]}" && [[ ${stat[1]} == "$runner" ]]
}

# strike SIGNAL PID...: all at one stroke, or a script could see its child die and go on to its next line.
strike() {
  local signal
  for signal in STOP "$1" CONT; do kill -s "$signal" "${@:2}"; done
}

# Ends the command's processes: first politely, so that they can remove their lock files.
sweep() {
  local pid asked=() round deadline=$((SECONDS + 1))
  stopping=1
  scan || return 0
  for pid in "${found[@]}"; do is_sandboxs_own "$pid" || asked+=("$pid"); done
  strike "$stop_signal" "${asked[@]}"
  for ((round = 0; round < stop_rounds + 50; round++)); do
    scan || return 0
    ((round >= stop_rounds || SECONDS > deadline)) && strike KILL "${found[@]}"
    sleep 0.01
  done
}

# Waits for a child, through any traps, and leaves its exit status in `status`.
await() {
  wait "$1"
  status=$?
  # Never twice for one that has gone: bash hangs if a trap made it miss the exit.
  while [[ -e /proc/$1 ]]; do wait "$1"; done
}

# Runs a supervisor for a terminal, whose shell ignores SIGTERM.
hanging_up() {
  stop_signal=HUP stop_rounds=10
  "$@"
}

# With `&` a process reads /dev/null. If all read pipes, whatever fed them has ended.
are_filters() {
  local pid
  for pid; do [[ -p /proc/$pid/fd/0 || ! -e /proc/$pid/fd/0 ]] || return 1; done
}

supervise() {
  local id=$1 session report death='' round
  # setsid takes the terminal away, so that a password prompt fails, and it reports a death by signal on its stderr.
  exec 9< <(
    trap - INT QUIT
    DSH_WSL_WORKER=$tag exec setsid -fw bash --noprofile --norc -c "$boot" bash 2>&1 >&7 7>&-
  )
  runner=$! first_pid=$!
  exec </dev/null
  read -r session <&9 && sessions[$session]=1
  read -r report <&9
  if [[ $report == done\ * ]]; then
    status=${report#* } runner=$session first_pid=$((session + 1))
  else
    while [[ $report != setsid:* ]] && read -r report <&9; do :; done
    death=$report
    await "$runner"
    runner=''
  fi

  # A filter, as in `exec > >(tee log)`, finishes by itself and belongs to the result. Others get only a moment.
  for ((round = 0; round < 200; round++)); do
    scan || break
    ((round < 4)) || are_filters "${found[@]}" || break
    sleep 0.01
  done
  mark "$id exit $status ${death:+signal} ${#found[@]}" >&7
  mark "$id exit" >&8

  while ((${#found[@]} > 0)) && [[ ! $stopping ]]; do
    sleep 0.25
    read_stat "${found[0]}" || scan
  done
}
