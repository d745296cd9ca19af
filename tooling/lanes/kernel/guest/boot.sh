#!/bin/bash
# Gives the guest what WSL's init gives a distro, and then serves launches on the serial port.
set -euo pipefail
ldconfig

# The aname is how the mount table shows a drive.
for letter in c d; do
  drive="aname=drvfs;path=${letter^}:\\;uid=1000;gid=1000;symlinkroot=/mnt/"
  mount -t 9p -o "trans=virtio,version=9p2000.L,msize=262144,cache=mmap,access=client,$drive" "drive-$letter" "/mnt/$letter"
done
for folder in wsl wslg; do mount -t tmpfs none "/mnt/$folder"; done

echo 1 >/proc/sys/kernel/yama/ptrace_scope
mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
echo ':WSLInterop:M::MZ::/init:FP' >/proc/sys/fs/binfmt_misc/register
mkdir -p /run/WSL /run/sshd /sys/fs/cgroup/launches
# As root, this also compiles the modules that the tests import.
python3 -c 'import ctypes, socket; socket.socket(socket.AF_UNIX).bind("/run/WSL/1_interop")'

port=(/dev/vport*)
exec /usr/sbin/sshd -i -e <>"${port[0]}" >&0
