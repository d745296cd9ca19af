#!/bin/sh
# Process 1 of a sandbox: `supervise` for a place where every other process is the command's, and all die with us.
# It is plain sh, which starts in a third of bash's time. $1 opens this command's markers, and $2 is boot.sh.
marker=$1 boot=$2
unset DSH_WSL_INIT

count_others() {
  others=0 filters=0
  for process in /proc/[0-9]*; do
    [ "$process" = /proc/1 ] && continue
    others=$((others + 1))
    if [ -p "$process/fd/0" ] || [ ! -e "$process/fd/0" ]; then filters=$((filters + 1)); fi
  done
}

setsid -fw bash --noprofile --norc -c "$boot" bash 2>>/dev/.report >&7 7>&-
status=$? death=''
exec </dev/null 2>/dev/null
while read -r line; do case $line in setsid:*) death=signal ;; esac; done </dev/.report

round=0
while count_others && [ "$others" -gt 0 ] && [ "$round" -lt 200 ]; do
  [ "$round" -lt 4 ] || [ "$filters" = "$others" ] || break
  round=$((round + 1))
  sleep 0.01
done
printf '\036%s exit %s %s %s\n' "$marker" "$status" "$death" "$others" >&7
printf '\036%s exit\n' "$marker" >&8

while [ "$others" -gt 0 ]; do
  sleep 0.25
  count_others
done
