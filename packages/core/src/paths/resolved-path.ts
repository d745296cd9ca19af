import { posix } from 'node:path'
import type { Location } from './location.ts'

/**
 * Guesses the Linux path that was typed, before Windows resolved it against `current`. Windows turns /home/me into
 * C:\home\me, and ~/src into <current>\~\src.
 */
export function beforeWindowsResolved(resolved: Location, current: Location): Location | undefined {
  const rootOf = (location: Location): string | undefined => ('root' in location ? location.root : location.kind)
  if (rootOf(resolved) !== rootOf(current) || resolved.path === current.path) return undefined
  const [first, ...rest] = posix.relative(current.path, resolved.path).split('/')
  if (first === '~') return { kind: 'home', path: rest.join('/') || '.' }
  return resolved.kind === 'windows' ? { kind: 'linux', path: resolved.path } : undefined
}
