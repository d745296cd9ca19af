// The host's name for a file is a target: a key that all its spellings share, and a path to show.
import { FsError, type FsTarget, FsTargetKey } from '@deepseek-ai/dsh-fs'
import { looksEscaped, MAX_PATH_CHARS } from '@dsh-wsl/core'
import { cannot } from './errors.ts'
import { displayPathOf, type DistroPath, inDistro, keyOf } from './spelling.ts'

/** A target inside a distro. `path` is its real Linux path. */
export type ServedFile = FsTarget & DistroPath

export function served(target: FsTarget): ServedFile | undefined {
  const place = inDistro(target.targetKey)
  return place && { ...target, distro: place.distro, path: place.path }
}

/**
 * False for a name that is not UTF-8, or looks like Windows' escaping of another: its key would name the wrong file.
 */
export function hasKey(real: string): boolean {
  return real.isWellFormed() && !real.includes('\ufffd') && !looksEscaped(real)
}

export function targetOf({ distro, path }: DistroPath, real: string): FsTarget {
  return { targetKey: FsTargetKey(keyOf({ distro, path: real })), displayPath: displayPathOf({ distro, path }) }
}

export function checkTyped(typed: string): void {
  if (typed.length > MAX_PATH_CHARS) {
    throw new FsError(`the path is over ${MAX_PATH_CHARS} characters long. Give a real path.`, 'FS_NOT_FOUND')
  }
  if (typed.includes('\0')) {
    throw new FsError('the path contains a NUL character, which no path can. Remove it.', 'FS_NOT_FOUND')
  }
}

export function checkName(target: FsTarget, real: string): void {
  if (hasKey(real)) return
  const reason =
    'a name in its real path is not UTF-8, or has a character that Windows uses in place of one such as ":"'
  throw cannot('resolve', target, `${reason}. Use a command in Linux for this file.`, 'FS_IO_ERROR')
}
