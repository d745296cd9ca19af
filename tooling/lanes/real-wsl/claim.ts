import type { Guest } from './guest.ts'

/** Made by tooling/lanes/real-wsl/provision.sh. A distro without it is somebody's own. */
export const MARKER = '/etc/dsh-wsl-disposable'
/** Holds the host's folders. While it exists, the other drive folders are known to be the tests' too. */
export const ROOT = '/mnt/c/dsh-wsl-tests'
/** All that the tests may touch on Windows. The root comes last, so that it is removed last. */
export const DRIVE_FOLDERS: readonly string[] = ['/mnt/c/code', '/mnt/d/data', ROOT]

const CHECK_DISTRO = `[ -e ${MARKER} ] || { echo "$WSL_DISTRO_NAME has no ${MARKER}, so it is left alone." >&2; exit 1; }`

const CHECK_FOLDERS = `[ -d ${ROOT} ] || for folder; do
  if [ -e "$folder" ] || [ -L "$folder" ]; then echo "$folder is not the tests' own, so it is left alone." >&2; exit 1; fi
done`

// WSL mounts /tmp/.X11-unix, and systemd keeps its services' folders beside it.
const RESET_DISTRO = `set -e; cd /
find /home/dev /root /srv /tmp -mindepth 1 -maxdepth 1 ! -name .X11-unix ! -name 'systemd-private-*' \\
  -exec rm -rf --one-file-system {} +
cp -rT /etc/skel /root; cp -rT /etc/skel /home/dev; chown -R dev: /home/dev /srv
sed -i "s/^default=.*/default=$1/" /etc/wsl.conf`

/** Gives the tests what a new stand-in has. Nothing changes until every check has passed. */
export function claim(guest: Guest): void {
  for (const distro of guest.distros) guest.runSync(CHECK_DISTRO, { distro, user: 'root' })
  guest.runSync(CHECK_FOLDERS, { user: 'root', args: DRIVE_FOLDERS })
  release(guest)
  for (const distro of guest.distros) {
    guest.runSync(RESET_DISTRO, { distro, user: 'root', args: [guest.defaultUser] })
    // WSL reads wsl.conf when a distro starts.
    guest.terminate(distro)
  }
  // With systemd on, this first launch as the user also starts WSL's own login shell, before a test changes an rc file.
  guest.runSync(`mkdir -p ${ROOT} /mnt/c/code/app /mnt/d/data`)
}

/** Ends what a test left running, and removes the drive folders. Linux does that, since it may have made links there. */
export function release(guest: Guest): void {
  for (const distro of guest.distros) guest.terminate(distro)
  guest.runSync('set -e; for folder; do rm -rf "$folder"; done', { user: 'root', args: DRIVE_FOLDERS })
}
