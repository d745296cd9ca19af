#!/bin/bash
# Run as root in a new Ubuntu: makes it the distro that the real-WSL tests expect, and marks it as theirs to erase.
set -euo pipefail
bubblewrap=${1:?Usage: provision.sh with|without}

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends gcc git libc6-dev make nodejs npm perl python3-venv
if [[ $bubblewrap == with ]]; then
  apt-get install -y bubblewrap
elif command -v bwrap; then
  apt-get purge -y bubblewrap
fi

# Where the stand-in has Node.
mkdir -p /opt/node/bin
ln -s /usr/bin/node /usr/bin/npm /opt/node/bin

# This fails in a distro that already has its user, and so the marker is not made there.
useradd --create-home --uid 1000 --shell /bin/bash dev
printf '[boot]\nsystemd=true\n\n[user]\ndefault=dev\n' >/etc/wsl.conf
touch /etc/dsh-wsl-disposable
