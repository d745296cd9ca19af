import { DISTROS, type Guest } from './guest.ts'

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

// WSL mounts /tmp/.X11-unix.
const RESET_DISTRO = `set -e; cd /
find /home/dev /srv /tmp -mindepth 1 -maxdepth 1 ! -name .X11-unix -exec rm -rf --one-file-system {} +
cp -rT /etc/skel /home/dev; chown -R dev: /home/dev /srv`

/** Gives the tests what a new stand-in has. Nothing changes until every check has passed. */
export function claim(guest: Guest): void {
  for (const distro of DISTROS) guest.runSync(CHECK_DISTRO, { distro, user: 'root' })
  guest.runSync(CHECK_FOLDERS, { user: 'root', args: DRIVE_FOLDERS })
  release(guest)
  for (const distro of DISTROS) guest.runSync(RESET_DISTRO, { distro, user: 'root' })
  guest.runSync(`mkdir -p ${ROOT} /mnt/c/code/app /mnt/d/data`)
}

/** Ends what a test left running, and removes the drive folders. Linux does that, since it may have made links there. */
export function release(guest: Guest): void {
  for (const distro of DISTROS) guest.terminate(distro)
  guest.runSync('set -e; for folder; do rm -rf "$folder"; done', { user: 'root', args: DRIVE_FOLDERS })
}
