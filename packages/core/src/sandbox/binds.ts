import { posix } from 'node:path'
import { isWithin } from '../paths/mounts.ts'

/** A bind mount: `from` is the real path outside the sandbox, and `to` is the path inside. */
export interface Bind {
  from: string
  to: string
}

/** Whether a path outside the sandbox lies in a bound folder, wherever that is mounted inside. */
export function isBound(binds: readonly Bind[], real: string): boolean {
  return binds.some(({ from }) => isWithin(real, from))
}

/** Whether a path lies in a folder that is bound at its own path, and so names the same file inside and outside. */
export function isBoundInPlace(binds: readonly Bind[], path: string): boolean {
  return binds.some(({ from, to }) => from === to && isWithin(path, to))
}

/** Maps a path inside the sandbox to its real path. `undefined` if it is not under this bind. */
export function toOutside({ from, to }: Bind, path: string): string | undefined {
  return isWithin(path, to) ? posix.join(from, posix.relative(to, path)) : undefined
}

export function toInside({ from, to }: Bind, real: string): string | undefined {
  return toOutside({ from: to, to: from }, real)
}
