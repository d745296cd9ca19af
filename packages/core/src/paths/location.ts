import { posix } from 'node:path'
import { MAX_PATH_CHARS } from '../common/limits.ts'
import { sameName, unwrap } from '../common/names.ts'
import { WslError } from '../common/problem.ts'

/** `root` is `C:` or `\\server\share`; `path` starts with and uses `/`. */
export interface WindowsLocation {
  kind: 'windows'
  root: string
  path: string
}

export type Location =
  /** `distro` is set when the path came as `\\wsl.localhost\<distro>\…`. */
  | { kind: 'linux'; path: string; distro?: string }
  /** `path` is relative to the Linux home. */
  | { kind: 'home'; path: string }
  | WindowsLocation

const DEVICE_PREFIX = /^\/\/[?.]\/(UNC\/)?/i
const DRIVE = /^([a-z]):(\/.*)?$/is
const SHARE = /^\/\/([^/]+)\/+([^/]+)(\/.*)?$/s
const WSL_SERVER = /^wsl(\$|\.localhost)$/i
/** Windows shows the characters that it forbids in names at U+F000 plus their code. */
const ESCAPED = /[\uf001-\uf01f\uf022\uf02a\uf03a\uf03c\uf03e\uf03f\uf05c\uf07c]/g

// oxlint-disable-next-line no-control-regex -- Windows forbids control characters too
const FORBIDDEN = /[\x01-\x1f"*:<>?\\|]/g

/** A Linux path with its names as Windows spells them. `chars` narrows which characters are replaced. */
export function escapeNames(path: string, chars: RegExp = FORBIDDEN): string {
  return path.replace(chars, (char) => String.fromCharCode(char.charCodeAt(0) + 0xf000))
}

/** Such a name and the one that it stands for look the same from Windows. */
export function looksEscaped(path: string): boolean {
  return path.search(ESCAPED) >= 0
}

const rooted = (path = ''): string => posix.resolve('/', `./${path}`)

/** Classifies a path by its form alone. A relative one gives `undefined`. */
export function parseAbsolute(path: string): Location | undefined {
  const slashed = path.replaceAll('\\', '/').replace(DEVICE_PREFIX, (_, unc?: string) => (unc ? '//' : ''))
  const [, letter, onDrive] = DRIVE.exec(slashed) ?? []
  if (letter !== undefined) return { kind: 'windows', root: `${letter.toUpperCase()}:`, path: rooted(onDrive) }

  const [, server, share, onShare] = SHARE.exec(slashed) ?? []
  if (server !== undefined && share !== undefined) {
    if (!WSL_SERVER.test(server)) return { kind: 'windows', root: `\\\\${server}\\${share}`, path: rooted(onShare) }
    const plain = rooted(onShare).replace(ESCAPED, (char) => String.fromCharCode(char.charCodeAt(0) - 0xf000))
    return { kind: 'linux', distro: share, path: plain }
  }
  if (path.startsWith('/')) return { kind: 'linux', path }
  if (/^~(\/|$)/.test(slashed)) return { kind: 'home', path: posix.normalize(`./${slashed.slice(2)}`) }
  if (slashed.startsWith('/') || /^[a-z]:/i.test(slashed)) {
    throw new WslError({ en: `The path ${path} is incomplete`, zh: `路径 ${path} 不完整` }, [
      {
        by: 'agent',
        action: {
          en: 'write it as C:\\dir, \\\\wsl.localhost\\<distro>\\dir, /dir or ~/dir',
          zh: '写成 C:\\dir、\\\\wsl.localhost\\<发行版>\\dir、/dir 或 ~/dir 的形式',
        },
      },
    ])
  }
  return undefined
}

/** A directory that the host itself reports, which is absolute and exact. */
export function parseHostPath(path: string): Location {
  const location = parseAbsolute(path)
  if (location !== undefined) return location
  throw new WslError({ en: `The host's directory ${path} is not absolute`, zh: `DSH 的目录 ${path} 不是绝对路径` }, [
    { by: 'agent', action: { en: 'open a workspace folder', zh: '打开一个工作区文件夹' } },
  ])
}

/** Where a path leads that a person or a model typed while in `current`. */
export function locate(typed: string | undefined, current: Location): Location {
  const path = unwrap(typed ?? '')
  if (path.includes('\0')) throw new Error('The directory contains a NUL character, which no path can. Remove it.')
  if (path.length > MAX_PATH_CHARS)
    throw new Error(`The directory is over ${MAX_PATH_CHARS} characters long. Give a real path.`)
  if (path === '') return current
  const absolute = parseAbsolute(path)
  if (absolute === undefined) return { ...current, path: posix.join(current.path, path.replaceAll('\\', '/')) }
  return absolute.kind === 'windows' && current.kind === 'windows' ? inCaseOf(current, absolute) : absolute
}

/** To Linux another letter case is another path, which the sandbox's writable bind would not cover. */
function inCaseOf(known: WindowsLocation, location: WindowsLocation): WindowsLocation {
  const head = location.path.slice(0, known.path.length)
  const rest = location.path.slice(known.path.length)
  const isInside = sameName(location.root + head, known.root + known.path) && /^(\/|$)/.test(rest)
  return isInside ? { ...known, path: known.path + rest } : location
}

export function distroOf(location: Location): string | undefined {
  return location.kind === 'linux' ? location.distro : undefined
}

export function windowsPath({ root, path }: { root: string; path: string }): string {
  return root + path.replaceAll('/', '\\')
}
