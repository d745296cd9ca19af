#!/bin/bash
# Runs one command's bash and accounts for every process that it starts.
# Descriptors 7 and 8 are the command's stdout and stderr. The caller sets `prefix`, `tag` and `boot`.
# shellcheck disable=SC2154

declare -A older=() sessions=()
found=() runner='' stopping=''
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
  # A zombie counts only while other threads of it live.
  [[ $line && (${stat[0]} != Z || ${stat[17]} != 1) ]]
}

# Processes that exist now cannot be the command's, which spares most of the work of a scan.
remember_older() {
  local entry
  for entry in /proc/[0-9]*; do older[$entry]=1; done
}

is_marked() {
  [[ /proc/$1/fd/1 -ef /proc/self/fd/7 || /proc/$1/fd/2 -ef /proc/self/fd/8 ]] && return
  local environment
  mapfile -d '' environment <"/proc/$1/environ" && [[ " ${environment[*]} " == *" DSH_WSL_WORKER=$tag "* ]]
}

# Fills `found` with the command's live processes: by descent, session, output pipe or environment tag.
scan() {
  local entry pid stat grew=1 first=1
  local -A parent_of=() session_of=() ours=(["${runner:-0}"]=1)
  [[ $runner ]] || ours=()
  found=()
  for entry in /proc/[0-9]*; do
    [[ ${older[$entry]} ]] && continue
    pid=${entry#/proc/}
    read_stat "$pid" && ((stat[3] != own_session)) && parent_of[$pid]=${stat[1]} session_of[$pid]=${stat[3]}
  done
  while [[ $grew ]]; do
    grew=''
    for pid in "${!parent_of[@]}"; do
      [[ ${ours[$pid]} ]] && continue
      # As pid 1 we are in a sandbox, where every process is the command's.
      if (($$ == 1)) || [[ ${ours[${parent_of[$pid]}]} || ${sessions[${session_of[$pid]}]} ]] ||
        { [[ $first ]] && is_marked "$pid"; }; then
        ours[$pid]=1 sessions[${session_of[$pid]}]=1 grew=1
        found+=("$pid")
      fi
    done
    first=''
  done
  ((${#found[@]} > 0))
}

# Ends the command's processes: first politely, so that they can remove their lock files.
sweep() {
  local round deadline=$((SECONDS + 1))
  stopping=1
  scan || return 0
  kill -s "$stop_signal" "${found[@]}"
  kill -s CONT "${found[@]}"
  for ((round = 0; round < stop_rounds + 50; round++)); do
    scan || return 0
    ((round >= stop_rounds || SECONDS > deadline)) && kill -s KILL "${found[@]}"
    sleep 0.01
  done
}

# Waits for a child, through any traps, and leaves its exit status in `status`.
await() {
  while :; do
    interrupted=''
    wait "$1"
    status=$?
    [[ $interrupted || -e /proc/$1 ]] || return 0
    # Before 5.1, bash can wait only for its latest process substitution.
    [[ $interrupted ]] || sleep 0.001
  done
}

supervise() {
  local id=$1 session death round
  # setsid takes the terminal away, so that a password prompt fails, and it reports a death by signal on its stderr.
  exec 9< <(
    trap - INT QUIT
    DSH_WSL_WORKER=$tag exec setsid -fw bash --noprofile --norc -c "$boot" bash 2>&1 >&7 7>&-
  )
  runner=$!
  exec </dev/null
  await "$runner"
  read -r session <&9 && sessions[$session]=1
  read -r death <&9
  runner=''

  # A helper such as the `tee` of `exec > >(tee log)` needs a moment to finish writing.
  for round in 0.001 0.004 0.015 0.03; do
    scan || break
    sleep "$round"
  done
  [[ $round == 0.03 ]] && scan
  mark "$id exit $status ${death:+signal} ${#found[@]}" >&7
  mark "$id exit" >&8

  while ((${#found[@]} > 0)) && [[ ! $stopping ]]; do
    sleep 0.1
    scan
  done
}
