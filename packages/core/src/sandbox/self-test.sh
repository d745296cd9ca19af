#!/bin/bash
# Runs inside a read-only sandbox and prints a line for each way out that it finds: its name in self-test.ts, and any path.
# The caller sets `home`, `canary`, `mount_points`, `hidden` and `windows_programs`.
# shellcheck disable=SC2154
LC_ALL=C

probe=$home/.dsh-wsl-self-test
: 2>/dev/null >>"$probe" && rm -f "$probe" && echo "home-written $home"
for point in "${mount_points[@]}"; do [[ -w $point && (-d $point || -f $point) ]] && echo "writable $point"; done
for file in /proc/sys/kernel/core_pattern /proc/sysrq-trigger /proc/irq/default_smp_affinity /proc/mtrr; do
  [[ -w $file ]] && echo kernel-settings && break
done

# Process 1 is outside our user namespace, like the sandbox's other commands, so it stands in for them.
[[ $(</proc/1/comm) == dsh-wsl-holder ]] || echo processes
[[ -e /proc/1/root/ || -e /proc/1/fd/0 ]] && echo member-files
(ulimit -x 1) 2>/dev/null && echo tag

[[ -e /run/WSL || -S $WSL_INTEROP ]] && echo interop
for folder in "${hidden[@]}"; do [[ -e $folder/distro ]] && echo "visible $folder"; done
[[ $(kill -0 "$canary" 2>&1) == *'not permitted'* ]] || echo seccomp
[[ $(</proc/self/status) == *$'CapPrm:\t0000000000000000'* ]] || echo capabilities

for program in "${windows_programs[@]}"; do
  "$program" /c exit >/dev/null 2>&1 && echo windows-program
done
echo checked
