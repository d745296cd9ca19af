import { posix } from 'node:path'
import type { Bilingual } from '../common/bilingual.ts'
import { isDrive, isWithin, type Mount, mountOf, parseMounts, pathInFileSystem } from '../paths/mounts.ts'
import type { MountTables } from '../protocol/sandbox-questions.ts'
import type { Bind } from './binds.ts'

export interface Expected {
  binds: readonly Bind[]
  /** Folders inside the binds that must not be writable. */
  readOnly: readonly string[]
  /** Read-only binds, which must show what they are meant to. */
  views?: readonly Bind[]
  /** Sockets that are covered by /dev/null. */
  masks: readonly string[]
}

const hasMoved = (path: string): Bilingual => ({ en: `${path} has moved or gone`, zh: `${path} 已被移动或删除` })
const isWronglyWritable = (path: string): Bilingual => ({
  en: `${path} is writable, and should not be`,
  zh: `${path} 本应只读，却可以写入`,
})

function shows(mount: Mount, outside: readonly Mount[], source: string): boolean {
  const origin = mountOf(outside, source)
  // On a drive, the kernel lists whichever letter case it met first.
  const fold = (path: string): string => (isDrive(mount) ? path.toLowerCase() : path)
  return origin?.device === mount.device && fold(pathInFileSystem(origin, source)) === fold(mount.root)
}

/**
 * bubblewrap binds by path, and follows a link that takes a folder's place at the last moment.
 * The kernel's table says what was really bound. This gives the first difference from what was expected.
 */
export function findMountFault(
  tables: MountTables,
  { binds, readOnly, views = [], masks }: Expected,
): Bilingual | undefined {
  const outside = parseMounts(tables.outside)
  const inside = parseMounts(tables.inside)
  if (outside.length === 0 || inside.length === 0)
    return { en: 'its mounts could not be read', zh: '无法读取它的挂载点' }
  const missing = binds.find(({ to }) => mountOf(inside, to)?.point !== to)
  if (missing !== undefined) return hasMoved(missing.to)
  const wrong = views.find(({ from, to }) => !shows(mountOf(inside, to) as Mount, outside, from))
  if (wrong !== undefined) return hasMoved(wrong.from)
  const open = readOnly.find((path) => mountOf(inside, path)?.isWritable !== false)
  if (open !== undefined) return isWronglyWritable(open)

  const covered = new Set(masks)
  const sharedDevices = new Set(outside.map(({ device }) => device))
  const deepestFirst = binds.toSorted((a, b) => b.to.length - a.to.length)
  const stray = inside.find((mount) => {
    // The sandbox's own file systems are new devices, and /dev has single device files of the real one.
    if (!mount.isWritable || !sharedDevices.has(mount.device) || posix.dirname(mount.point) === '/dev') return false
    if (covered.has(mount.point) || mountOf(inside, mount.point) !== mount) return false
    const bind = deepestFirst.find(({ to }) => isWithin(mount.point, to))
    return bind === undefined || !shows(mount, outside, posix.join(bind.from, posix.relative(bind.to, mount.point)))
  })
  return stray && isWronglyWritable(stray.point)
}
