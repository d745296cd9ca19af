#!/bin/bash
# Process 1 of a distro: builds its file system in fresh namespaces, then reaps orphans until the test ends.
set -euo pipefail
shopt -s nullglob
umask 022
: "${ROOT:?}" "${STATE:?}" "${DISK:?}" "${GUEST:?}" "${NODE_PREFIX:?}" "${AUTOMOUNT:?}" "${DRIVES?}" "${WITHOUT?}"
: "${USERLAND?}" "${TOOLS:?}"
trap ': >"$STATE/failed"' EXIT

# /proc is still this machine's, so this is the pid by which launches find us.
read -r outer_pid _ </proc/self/stat
# Opening a pipe for reading would block if its writer had died already.
exec 9<>"$ROOT/.state/lifeline"
exec 8<"$ROOT/.state/lifeline" 9>&- 7<"$STATE"

bind() { mount -n --bind -o "X-mount.mkdir,${3:-rw}" "$1" "$2"; }
fresh() { mount -n -t "$1" -o "X-mount.mkdir,$3" none "$2"; }

overlay() {
  local layer=$STATE/layers/$1
  mkdir -p "$layer/upper" "$layer/work"
  fresh overlay "$1" "lowerdir=$USERLAND/$1,upperdir=$layer/upper,workdir=$layer/work"
}

mount_system() {
  # An overlay cannot keep its changes on another overlay, as in a container. There they last until shutdown.
  if ! overlay usr; then
    fresh tmpfs "$STATE/layers" mode=755
    overlay usr
  fi
  overlay etc
  for name in bin sbin lib lib32 lib64; do
    if [[ -L $USERLAND/$name ]]; then
      # Relative, so that nothing below follows it to the real /usr.
      [[ -L $name ]] || ln -s "$(realpath --relative-to="$USERLAND/" "$USERLAND/$name")" "$name"
    elif [[ -d $USERLAND/$name ]]; then
      overlay "$name"
    fi
  done
  bind "$TOOLS" .stand-in/bin ro
  bind "$GUEST" .stand-in/scripts ro
  bind "$NODE_PREFIX" opt/node ro
  bind "$ROOT" ".$ROOT"
}

mount_kernel() {
  fresh sysfs sys ro
  fresh proc proc rw
  # Kernel settings belong to the real machine.
  bind proc/sys proc/sys ro
  # A user namespace may mount /proc only while some /proc has nothing mounted inside it. This one is out of reach.
  fresh proc .stand-in/covered/proc rw
  fresh tmpfs .stand-in/covered mode=755

  fresh tmpfs dev mode=755
  cp -a /dev/{null,zero,full,random,urandom,tty} dev
  fresh devpts dev/pts newinstance,ptmxmode=666,mode=620,gid=5
  mkdir -m 1777 dev/shm
  ln -s pts/ptmx /proc/self/fd dev
  ln -s /proc/self/fd/0 dev/stdin
  ln -s /proc/self/fd/1 dev/stdout
  ln -s /proc/self/fd/2 dev/stderr
}

mount_wsl() {
  fresh tmpfs run mode=755
  bind "$ROOT/.state/interop" run/WSL
  for letter in $DRIVES; do bind "$ROOT/drives/$letter" ".$AUTOMOUNT$letter"; done
  bind "$ROOT/.state/shared" ".${AUTOMOUNT}wsl"
  ln -sfn "${AUTOMOUNT}wsl/resolv.conf" etc/resolv.conf
  fresh tmpfs ".${AUTOMOUNT}wslg" mode=755
  for name in . usr etc; do bind "$name" ".${AUTOMOUNT}wslg/distro/$name" ro; done
}

# Each step happens once, so that what a test changes in /etc or /usr/bin outlasts a shutdown.
customise() {
  if [[ ! -e $STATE/layers/provisioned ]]; then
    cp -r --remove-destination "$STATE/etc" .
    rm -f etc/profile.d/* etc/shadow* etc/gshadow*
    install -m 755 "$GUEST/wslpath.sh" usr/bin/wslpath
    : >"$STATE/layers/provisioned"
  fi
  mkdir -p "$STATE/layers/hidden"
  for name in $WITHOUT; do
    [[ -e $STATE/layers/hidden/$name || -e $STATE/installed/$name ]] || rm -f {usr/,}bin/"$name"
    : >"$STATE/layers/hidden/$name"
  done
  for marker in "$STATE"/layers/hidden/*; do
    name=${marker##*/}
    if [[ " $WITHOUT " != *" $name "* || -e $STATE/installed/$name ]]; then
      [[ -e usr/bin/$name || ! -e $USERLAND/usr/bin/$name ]] || cp -P "$USERLAND/usr/bin/$name" usr/bin
      rm "$marker"
    fi
  done
}

mount -n --bind "$DISK" "$DISK"
cd "$DISK"
mount_system
mount_kernel
customise
mount_wsl

# bubblewrap refuses to work under chroot, so the old root goes altogether.
pivot_root . .
/.stand-in/bin/umount -n --lazy .
cd /

echo "$outer_pid" >/proc/self/fd/7/pid
trap - EXIT
exec 7<&- >/dev/null 2>&1
read -r -u 8 _
