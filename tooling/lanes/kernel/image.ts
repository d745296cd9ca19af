import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { debianRoot } from '../debian-root.ts'

export type Architecture = 'amd64' | 'arm64'

const PACKAGES =
  `base-files base-passwd bash bsdutils bubblewrap busybox-static coreutils dash dbus-user-session findutils
gcc git grep libc-bin libc6-dev mount ncurses-base openssh-server procps python3 sed systemd util-linux`.split(/\s/)

/** Writes the files `kernel`, `initramfs` and `disk` into `folder`. */
export async function buildImage(architecture: Architecture, folder: string): Promise<void> {
  const packages = [...PACKAGES, `linux-image-${architecture}`]
  // Only unpacked, since configuring a package would run programs of the guest's architecture.
  const root = await debianRoot({ suite: 'trixie', variant: 'extract', architecture, packages })
  execFileSync('bash', [join(import.meta.dirname, 'image.sh'), root, folder], { stdio: 'inherit' })
}
