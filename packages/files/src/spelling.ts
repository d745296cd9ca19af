// Decides by its form whether a path is in Linux, and spells Linux paths for the host.
import { posix } from 'node:path'
import { escapeNames, type Location, parseAbsolute, unwrap } from '@dsh-wsl/core'

/** `distro` is absent for a bare Linux path in a workspace on a drive. */
export type LinuxLocation = Exclude<Location, { kind: 'windows' }> & { distro?: string }

export interface DistroPath {
  distro: string
  path: string
}

const SHARE = /^[\\/]{2}([?.][\\/]UNC[\\/])?wsl(\$|\.localhost)[\\/]+[^\\/]/i
const WINDOWS = /^([a-z]:([\\/]|$)|[\\/]{2}[^\\/]+[\\/])/i
/** Outside a distro, nothing else can be a Linux path. */
const MAY_BE_LINUX = /^[\s"'“]*([/~]|\\[\\/])/

/** Where a `\\wsl.localhost` or `\\wsl$` path leads. */
export function inDistro(path: string): DistroPath | undefined {
  return SHARE.test(path) ? (parseAbsolute(path) as DistroPath) : undefined
}

function toShare({ distro, path }: DistroPath, chars?: RegExp): string {
  return `\\\\wsl.localhost\\${distro}${escapeNames(path, chars).replaceAll('/', '\\')}`
}

/** The file's path on the share, escaped so that the host's own provider can open it. */
export function keyOf(file: DistroPath): string {
  return toShare(file)
}

/** A model cannot type the characters that Windows substitutes, so only a backslash in a name is replaced. */
export function displayPathOf(file: DistroPath): string {
  return toShare(file, /\\/g)
}

function place(text: string, current: DistroPath | undefined, keepsBackslashes: boolean): LinuxLocation | undefined {
  const shared = inDistro(text)
  if (shared !== undefined) return { kind: 'linux', ...shared }
  if (WINDOWS.test(text)) return undefined
  const path = keepsBackslashes ? text : text.replaceAll('\\', '/')
  const distro = current && { distro: current.distro }
  if (/^~(\/|$)/.test(path)) return { kind: 'home', path: posix.normalize(`./${path.slice(2)}`), ...distro }
  if (current === undefined && !text.startsWith('/')) return undefined
  return { kind: 'linux', path: posix.resolve(current?.path ?? '/', path), ...distro }
}

/**
 * The files that a typed path may mean, or none for a Windows path. There can be several, since a Linux name can hold
 * quotes, spaces and backslashes. The first that exists is used. If none does, the first is the file to create.
 */
export function meaningsOf(typed: string, cwd: string, platform: NodeJS.Platform): LinuxLocation[] {
  const current = inDistro(cwd)
  if (current === undefined && !MAY_BE_LINUX.test(typed)) return []
  const clean = unwrap(typed)
  // On other platforms, /home/me is a path on the host's own machine.
  if (clean === '' || (current === undefined && platform !== 'win32' && !SHARE.test(clean))) return []
  // Spaces at either end are legal in a name. Quotes, a BOM and a line end come from pasting.
  const pasted = clean === typed.trim() ? typed.replace(/^\ufeff|\r?\n$/g, '') : clean
  const rooted = /^[/~\\]|^[a-z]:/i.test(clean) ? pasted.trimStart() : pasted
  const first = place(rooted, current, rooted.startsWith('/'))
  if (first === undefined) return []
  const meanings = [first, place(typed, current, true) ?? first, place(clean, current, false) ?? first]
  return [...new Map(meanings.map((meaning) => [`${meaning.kind} ${meaning.path}`, meaning])).values()]
}
