import { posix } from 'node:path'
import type { StandInOptions } from './options.ts'
import { diskPath, drivePath } from './state.ts'

export type WindowsPath =
  { kind: 'drive'; letter: string; rest: string } | { kind: 'distro'; distro: string; rest: string } | { kind: 'share' }

/** Reads an absolute Windows path. `rest` has forward slashes and starts with one. */
export function parseWindowsPath(path: string): WindowsPath | undefined {
  const slashed = path.replaceAll('\\', '/')
  const [, letter, onDrive] = /^(?:\/\/\?\/)?([a-z]):(\/.*)$/is.exec(slashed) ?? []
  if (letter && onDrive) return { kind: 'drive', letter: letter.toLowerCase(), rest: posix.normalize(onDrive) }
  if (!path.startsWith('\\\\')) return undefined
  const [, distro, inDistro = '/'] = /^\/\/wsl(?:\$|\.localhost)\/([^/]+)(\/.*)?$/is.exec(slashed) ?? []
  return distro ? { kind: 'distro', distro, rest: posix.normalize(inDistro) } : { kind: 'share' }
}

/** The translation that WSL applies to a working directory and to variables. */
export function toLinuxPath(path: string, distro: string, options: StandInOptions): string | undefined {
  const parsed = parseWindowsPath(path)
  if (parsed?.kind === 'distro' && parsed.distro.toLowerCase() === distro.toLowerCase()) return parsed.rest
  if (parsed?.kind !== 'drive' || !options.drives.some((drive) => drive.toLowerCase() === parsed.letter)) {
    return undefined
  }
  return posix.join(options.automountRoot, parsed.letter, parsed.rest)
}

/** How Windows would name a folder of this machine. Anything outside the drives is a share that no distro mounts. */
export function toWindowsPath(root: string, path: string): string {
  const drives = `${root}/drives/`
  if (!path.startsWith(drives)) return `\\\\localhost${path.replaceAll('/', '\\')}`
  const [letter = '', ...rest] = path.slice(drives.length).split('/')
  return `${letter.toUpperCase()}:\\${rest.join('\\')}`
}

/** Where a Windows path, or a Linux path of `distro`, lies on this machine. */
export function toHostPath(root: string, path: string, distro: () => string, options: StandInOptions): string {
  const parsed = parseWindowsPath(path)
  if (parsed?.kind === 'drive') return drivePath(root, parsed.letter, parsed.rest)
  if (parsed?.kind === 'distro') return toHostPath(root, parsed.rest, () => parsed.distro, options)

  const linuxPath = posix.normalize(path)
  const isUnder = (folder: string): boolean => `${linuxPath}/`.startsWith(`${folder}/`)
  if (isUnder(root)) return linuxPath
  for (const letter of options.drives) {
    const mountPoint = posix.join(options.automountRoot, letter.toLowerCase())
    if (isUnder(mountPoint)) return drivePath(root, letter, linuxPath.slice(mountPoint.length))
  }
  if (['/home', '/root', '/srv', '/tmp', '/var'].some(isUnder)) return diskPath(root, distro(), linuxPath)
  throw new Error(`${path} is not on a drive or under /home, /root, /srv, /tmp or /var. Reach it with run().`)
}
