# shellcheck shell=bash
# Runs under script(1) and makes what Node cannot: a pty (our stdin) and three anonymous pipes.
# The client opens them through /proc. Descriptor 3 is its socket.
exec 5<<<'' 6<<<'' 7<<<''
for pipe in 5 6 7; do read -r -u "$pipe" _; done
echo "$$" >&3

read -r -u 3 _
exec 5<&- 6<&- 7<&-
# The pty lasts as long as the client does.
read -r -u 3 _
