#!/busybox sh
# shellcheck shell=dash
# Process 1 of the initramfs.
set -e
for module in /modules/*; do /busybox insmod "$module"; done
/busybox mount -t devtmpfs none /dev
/busybox mount -t ext4 /dev/vda /root
exec /busybox switch_root /root /usr/lib/systemd/systemd
