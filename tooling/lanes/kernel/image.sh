#!/bin/bash
# Usage: image.sh ROOT FOLDER. Makes the guest's kernel, initramfs and disk in FOLDER from an unpacked Debian root.
set -euo pipefail
umask 022
root=$1
guest=$(dirname "$0")/guest
mkdir "$2"
cd "$2"

cp "$root"/boot/vmlinuz-* kernel

# In the order of loading. One that is missing is built into that architecture's kernel.
modules=(virtio_blk crc16 crc32c_generic mbcache jbd2 ext4 virtio_console netfs 9pnet 9pnet_virtio 9p binfmt_misc
  vsock vmw_vsock_virtio_transport_common vsock_loopback)
mkdir -p early/{dev,modules,root}
for n in "${!modules[@]}"; do
  find "$root/usr/lib/modules" -name "${modules[n]}.ko.xz" -exec xzcat {} + >"early/modules/$((10 + n)).ko"
done
find early/modules -empty -delete
cp "$root/usr/bin/busybox" early
install "$guest/early-init.sh" early/init
(cd early && find . | cpio --quiet -o -H newc) >initramfs

mkdir tree
tar -C "$root" -c --exclude={./boot,./usr/lib/modules,./usr/share/{doc,locale,man},./var/cache/apt} . | tar -C tree -x
cd tree
mkdir -p mnt/{c,d,wsl,wslg} home/dev srv etc/pam.d etc/systemd/system
chown 1000:1000 home/dev
install "$guest/interop.py" init
install "$guest/boot.sh" usr/sbin/lane-boot
install "$guest/wslpath.sh" usr/bin/wslpath
install -m 644 "$guest/lane.service" etc/systemd/system
touch etc/dsh-wsl-disposable
printf '[user]\ndefault=dev\n' >etc/wsl.conf
cp usr/share/base-files/profile etc/profile
# Debian's would replace the PATH that WSL makes. Ubuntu's does not.
sed -i '/PATH=/s/.*/  :/' etc/profile

# Launches arrive as "relay", so that no rc file of root's runs on the way.
cp usr/share/base-passwd/passwd.master etc/passwd
cp usr/share/base-passwd/group.master etc/group
cat >>etc/passwd <<END
relay::0:0::/:/bin/dash
sshd:*:900:65534::/run/sshd:/usr/sbin/nologin
messagebus:*:901:901::/nonexistent:/usr/sbin/nologin
dev:*:1000:1000::/home/dev:/bin/bash
END
printf '%s\n' 'messagebus:*:901:' 'dev:*:1000:' >>etc/group
rm etc/pam.d/other
printf '%s\n' 'account required pam_permit.so' 'session optional pam_systemd.so' >etc/pam.d/systemd-user
tr -d - </proc/sys/kernel/random/uuid >etc/machine-id

# sshd listens nowhere. It speaks only on the serial port.
ssh-keygen -q -t ed25519 -N '' -f etc/ssh/ssh_host_ed25519_key
printf '%s\n' 'PermitRootLogin yes' 'PermitEmptyPasswords yes' 'MaxSessions 200' 'LoginGraceTime 0' \
  'Subsystem sftp internal-sftp' >etc/ssh/sshd_config
cd ..

mke2fs -q -t ext4 -d tree disk 2G >/dev/null
rm -rf early tree
