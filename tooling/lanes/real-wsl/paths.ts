import { dirname, posix } from 'node:path'
import { defaultOptions } from '../../src/stand-in/options.ts'
import { parseWindowsPath, toHostPath } from '../../src/stand-in/paths.ts'
import { DRIVE_FOLDERS } from './claim.ts'
import { DISTROS } from './guest.ts'

export interface Place {
  readonly distro: string
  readonly linuxPath: string
}

/** The folders that are reset for each rig. */
const OWN_FOLDERS = [...DRIVE_FOLDERS, '/home/dev', '/root', '/srv', '/tmp']

/** Reads a Windows or Linux path, and refuses one that is not the tests' own. */
export function placeOf(path: string, distro: string = DISTROS[0]): Place {
  const parsed = parseWindowsPath(path)
  if (parsed?.kind === 'distro') return placeOf(parsed.rest, parsed.distro)
  const linuxPath = posix.normalize(parsed?.kind === 'drive' ? `/mnt/${parsed.letter}${parsed.rest}` : path)
  const isOwn =
    DISTROS.some((name) => name.toLowerCase() === distro.toLowerCase()) &&
    // Windows would take a backslash for a separator, and so could climb out.
    !linuxPath.includes('\\') &&
    OWN_FOLDERS.some((folder) => `${linuxPath}/`.startsWith(`${folder}/`))
  if (isOwn) return { distro, linuxPath }
  throw new Error(`On real WSL the tests keep to ${OWN_FOLDERS.join(', ')}, not ${path} in ${distro}.`)
}

export function windowsPathOf({ distro, linuxPath }: Place): string {
  const [, letter, rest = ''] = /^\/mnt\/([a-z])(\/.*)$/s.exec(linuxPath) ?? []
  const path = letter === undefined ? `//wsl.localhost/${distro}${linuxPath}` : `${letter.toUpperCase()}:${rest}`
  return path.replaceAll('/', '\\')
}

/** Off Windows, `wslPath` can only be a stand-in's, which keeps its drives and disks beside it. */
export function localPathOf(wslPath: string, place: Place): string {
  const path = windowsPathOf(place)
  return process.platform === 'win32' ? path : toHostPath(dirname(wslPath), path, () => place.distro, defaultOptions)
}
