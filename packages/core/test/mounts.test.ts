// @module-tag unit
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { aliasesOf, firstMountPoint, mountOf, parseMounts } from '../src/paths/mounts.ts'
import { seeded } from './seeded.ts'

/** All that the kernel escapes in a path. */
const escape = (path) => path.replace(/[ \t\n\\]/g, (found) => `\\${found.charCodeAt(0).toString(8).padStart(3, '0')}`)

function line({ id, parentId = 1, device = `0:${id}`, root = '/', point, isWritable = true, type = 'ext4', ...rest }) {
  const { optional = [], source = '/dev/sdc', options = 'rw' } = rest
  const access = `${isWritable ? 'rw' : 'ro'},noatime`
  const fields = [id, parentId, device, escape(root), escape(point), access, ...optional]
  return `${[...fields, '-', type, escape(source), options].join(' ')}\n`
}

const table = (...mounts) => parseMounts(mounts.map(line).join(''))
const ROOT = { id: 1, parentId: 0, point: '/' }

function drive(id, folder, point, more) {
  const options = `rw,dirsync,aname=drvfs;path=${folder};uid=1000;gid=1000;symlinkroot=/mnt/,mmap,access=client,msize=65536,trans=fd,rfd=5,wfd=5`
  return { id, point, type: '9p', source: folder, options, ...more }
}

test('every field of every line comes back, with escapes and any optional fields', async () => {
  const unit = fc.constantFrom('a', '/', ' ', '\t', '\n', '\\', '\\040', '-', ' - ', 'rw', '7', 'é', '界')
  const path = fc.string({ unit }).map((text) => `/${text}`)
  const mount = fc.record({
    id: fc.nat().map(String),
    parentId: fc.nat().map(String),
    device: fc.constantFrom('8:32', '0:45'),
    root: path,
    point: path,
    isWritable: fc.boolean(),
    type: fc.constantFrom('ext4', 'tmpfs', 'fuse.sshfs'),
    optional: fc.subarray(['shared:1', 'master:22', 'propagate_from:3', 'unbindable']),
    source: fc.oneof(path, fc.constantFrom('none', '-', '')),
    options: fc.constantFrom('rw', 'ro,size=4k', 'rw,path=a - b c'),
  })
  await fc.assert(
    fc.property(fc.array(mount), (mounts) => {
      const expected = mounts.map(({ optional: _optional, source: _source, options: _options, ...fields }) => fields)
      expect(table(...mounts)).toEqual(expected)
    }),
    seeded,
  )
})

test('white space that the kernel does not escape is part of the path', () => {
  const points = ['\u3000', '\u00a0', '\r', '\u2028'].map((space) => `/mnt/my${space}disk`)
  expect(table(...points.map((point, id) => ({ id, point }))).map(({ point }) => point)).toEqual(points)
})

test('a drive has its Windows folder, and other 9p mounts have none', () => {
  const text = String.raw`
131 82 0:64 / /mnt/c rw,noatime - 9p C:\134 rw,dirsync,aname=drvfs;path=C:\;uid=1000;gid=1000;symlinkroot=/mnt/,mmap,access=client,msize=65536,trans=fd,rfd=5,wfd=5
140 82 0:70 / /Docker/host rw,noatime shared:9 - 9p C:\134Program\040Files\134Docker rw,dirsync,aname=drvfs;path=C:\Program Files\Docker;symlinkroot=/mnt/,mmap
78 82 0:34 / /usr/lib/wsl/drivers ro,nosuid,nodev,noatime - 9p drivers ro,dirsync,aname=drivers;fmask=222;dmask=222,mmap
`
  expect(parseMounts(text).map(({ point, windowsSource }) => [point, windowsSource])).toEqual([
    ['/mnt/c', 'c:\\'],
    ['/Docker/host', 'c:\\program files\\docker'],
    ['/usr/lib/wsl/drivers', undefined],
  ])
})

test('a path lies in the mount that was made last on it or above it, in a table of any order', async () => {
  const path = fc
    .array(fc.constantFrom('a', 'ab', 'b'), { minLength: 1, maxLength: 3 })
    .map((names) => `/${names.join('/')}`)
  const latest = (mounts, to) => mounts.findLast(({ point }) => point === '/' || `${to}/`.startsWith(`${point}/`))
  const history = fc.tuple(fc.array(path), fc.constantFrom(0, 1)).chain(([points, parentId]) => {
    const mounts = [{ ...ROOT, parentId }]
    for (const point of points) mounts.push({ id: mounts.length + 1, parentId: latest(mounts, point).id, point })
    return fc.tuple(fc.constant(mounts), fc.shuffledSubarray(mounts, { minLength: mounts.length }))
  })
  await fc.assert(
    fc.property(history, path, ([mounts, shuffled], to) => {
      expect(mountOf(table(...shuffled), to).id).toBe(String(latest(mounts, to).id))
    }),
    seeded,
  )
})

test('of the mounts of one drive, the oldest that is not covered is the first', async () => {
  const mount = fc.record({ folder: fc.constantFrom('C:\\', 'c:\\', 'D:\\', 'C:\\code'), isCovered: fc.boolean() })
  await fc.assert(
    fc.property(fc.array(mount, { minLength: 1 }), (made) => {
      const drives = made.map((each, at) => ({ ...each, ...drive(at + 10, each.folder, `/mnt/${at}`) }))
      const covers = drives.filter(({ isCovered }) => isCovered)
      const mounts = table(ROOT, ...drives, ...covers.map(({ id, point }) => ({ id: id + 100, parentId: id, point })))
      const visible = drives.filter(({ isCovered }) => !isCovered)
      for (const { folder, point } of visible) {
        const oldest = visible.find((other) => other.folder.toUpperCase() === folder.toUpperCase())
        expect(firstMountPoint(mounts, point)).toBe(oldest.point)
      }
      for (const { point } of covers) expect(firstMountPoint(mounts, point)).toBe(point)
    }),
    seeded,
  )
})

test.each([
  ["Docker Desktop's second mount of a drive", '/mnt/wsl/docker-desktop-bind-mounts/Ubuntu/c', '/mnt/c'],
  ['a bind mount of one folder of the drive', '/srv/code', '/srv/code'],
  ['a bind mount of a Linux disk', '/mnt/wslg/distro', '/'],
  ['a folder that is no mount point', '/mnt/c/code', '/mnt/c/code'],
])('the first mount point for %s', (_, point, first) => {
  const mounts = table(
    ROOT,
    drive(2, 'C:\\', '/mnt/c'),
    drive(3, 'C:\\', '/srv/code', { device: '0:2', root: '/code' }),
    drive(4, 'C:\\', '/mnt/wsl/docker-desktop-bind-mounts/Ubuntu/c'),
    { id: 5, device: '0:1', point: '/mnt/wslg/distro' },
  )
  expect(firstMountPoint(mounts, point)).toBe(first)
})

test('the aliases of a path are all the paths that lead to its file, whatever covers what', async () => {
  const NAMES = ['a', 'ab']
  const pathsOf = (depth) => (depth === 0 ? [''] : pathsOf(depth - 1).flatMap((up) => NAMES.map((n) => `${up}/${n}`)))
  const folder = fc.constantFrom(...pathsOf(1), ...pathsOf(2))
  const bind = fc.record({
    device: fc.constantFrom('0:1', '0:2'),
    root: fc.oneof(fc.constant(''), folder),
    point: folder,
  })
  const files = [0, 1, 2, 3, 4, 5, 6].flatMap(pathsOf).map((path) => `${path}/file`)
  await fc.assert(
    fc.property(fc.array(bind, { maxLength: 5 }), fc.constantFrom(...files.slice(0, 7)), (binds, path) => {
      // The model: the newest mount at or above a path is the one that shows.
      const made = [{ ...ROOT, device: '0:1', root: '', point: '' }]
      const showing = (at) => made.findLast(({ point }) => `${at}/`.startsWith(`${point}/`))
      for (const next of binds) made.push({ ...next, id: made.length + 1, parentId: showing(next.point).id })
      const fileAt = (at) => `${showing(at).device}${showing(at).root}${at.slice(showing(at).point.length)}`

      const mounts = table(...made.map((mount) => ({ ...mount, root: mount.root || '/', point: mount.point || '/' })))
      const file = fileAt(path)
      expect(aliasesOf(mounts, path).sort()).toEqual(files.filter((other) => fileAt(other) === file).sort())
    }),
    seeded,
  )
})

test('two mounts of one drive are aliases, although each is a device of its own', () => {
  const mounts = table(ROOT, drive(2, 'C:\\', '/mnt/c'), drive(3, 'c:\\', '/c'), drive(4, 'D:\\', '/mnt/d'))
  expect(aliasesOf(mounts, '/c/code')).toEqual(['/mnt/c/code', '/c/code'])
})
