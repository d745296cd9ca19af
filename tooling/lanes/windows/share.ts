import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { diskPath, readOptions } from '../../src/stand-in/state.ts'

/** Makes each distro's disk appear in this Wine prefix as `\\wsl.localhost\<distro>` and `\\wsl$\<distro>`. */
export function linkShares(prefix: string, standInRoot: string): void {
  for (const server of ['wsl.localhost', 'wsl$']) {
    const folder = join(prefix, 'dosdevices', 'unc', server)
    mkdirSync(folder, { recursive: true })
    for (const { name } of readOptions(standInRoot).distros)
      symlinkSync(diskPath(standInRoot, name), join(folder, name))
  }
}

/**
 * The arguments of `unshare` that run `command` with a read-only view of the distros' disks, since the host's writes fail
 * on a real share too. Wine's server opens every file, so this must be the command that starts it.
 */
export function withReadOnlyShares(standInRoot: string, command: readonly string[]): string[] {
  const script = 'mount -n --bind -o ro "$0" "$0" && exec "$@"'
  return ['--mount', 'sh', '-c', script, diskPath(standInRoot, ''), ...command]
}
