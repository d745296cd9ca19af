// @module-tag unit
import { expect, test } from 'vitest'
import { findMountFault } from '../src/sandbox/mount-check.ts'

const APP = '/home/dev/app'
const mount = (id, parent, device, root, point, access, type = 'ext4') =>
  `${id} ${parent} ${device} ${root} ${point} ${access},noatime - ${type} source rw\n`

const OUTSIDE = [
  mount(1, 0, '8:1', '/', '/', 'rw'),
  mount(2, 1, '0:5', '/', '/dev', 'rw', 'devtmpfs'),
  mount(3, 1, '0:9', '/', '/mnt/c', 'rw', '9p'),
  mount(4, 1, '8:2', '/', `${APP}/disk`, 'rw'),
].join('')
const BASE = [
  mount(10, 0, '8:1', '/', '/', 'ro'),
  mount(11, 10, '0:70', '/', '/dev', 'rw', 'tmpfs'),
  mount(12, 11, '0:5', '/null', '/dev/null', 'rw', 'devtmpfs'),
  mount(13, 10, '0:9', '/', '/mnt/c', 'ro', '9p'),
].join('')
const WORKSPACE = mount(20, 10, '8:1', APP, APP, 'rw')
const MODULES = `${APP}/node_modules`
const MASK = mount(21, 10, '0:5', '/null', '/srv/agent', 'rw', 'devtmpfs')

const fault = (mounts, expected) =>
  findMountFault(
    { outside: OUTSIDE, inside: BASE + mounts.join('') },
    { binds: [{ from: APP, to: APP }], readOnly: [], masks: [], ...expected },
  )?.en
const bind = (from, to = from) => ({ binds: [{ from, to }] })

test.each([
  ['the workspace alone', [WORKSPACE]],
  ['a disk that is mounted in the workspace', [WORKSPACE, mount(21, 20, '8:2', '/', `${APP}/disk`, 'rw')]],
  ['a private folder at another path', [mount(20, 10, '8:1', '/own/tmp', '/tmp', 'rw')], bind('/own/tmp', '/tmp')],
  ['a read-only install', [WORKSPACE, mount(21, 20, '8:1', MODULES, MODULES, 'ro')], { readOnly: [MODULES] }],
  ['a covered socket', [WORKSPACE, MASK], { masks: ['/srv/agent'] }],
  ['a drive in another letter case', [mount(20, 13, '0:9', '/CODE', '/mnt/c/code', 'rw', '9p')], bind('/mnt/c/code')],
  [
    'a writable mount that is covered',
    [WORKSPACE, mount(21, 10, '8:1', '/srv', '/srv', 'rw'), mount(22, 21, '0:71', '/', '/srv', 'ro', 'tmpfs')],
  ],
])('no fault: %s', (_, mounts, expected = {}) => {
  expect(fault(mounts, expected)).toBeUndefined()
})

test.each([
  ["the home in the workspace's place", APP, [mount(20, 10, '8:1', '/home/dev', APP, 'rw')]],
  ['the same path of another disk', APP, [mount(20, 10, '8:2', APP, APP, 'rw')]],
  ['another letter case in the distro', APP, [mount(20, 10, '8:1', '/home/dev/APP', APP, 'rw')]],
  ['a folder that was not asked for', '/etc', [WORKSPACE, mount(21, 10, '8:1', '/etc', '/etc', 'rw')]],
  ['the home inside the workspace', `${APP}/x`, [WORKSPACE, mount(21, 20, '8:1', '/home/dev', `${APP}/x`, 'rw')]],
  ['an install that was left writable', MODULES, [WORKSPACE], { readOnly: [MODULES] }],
  ['a device where no socket was', '/srv/agent', [WORKSPACE, MASK]],
])('a fault: %s', (_, path, mounts, expected = {}) => {
  expect(fault(mounts, expected)).toBe(`${path} is writable, and should not be`)
})

test('a bind that followed a link to another place is a fault', () => {
  expect(fault([mount(20, 10, '8:1', '/home/dev', '/home/dev', 'rw')])).toBe(`${APP} has moved or gone`)
})

test.each(['outside', 'inside'])('so is an empty table from %s', (side) => {
  const tables = { outside: OUTSIDE, inside: BASE, [side]: '' }
  expect(findMountFault(tables, { binds: [], readOnly: [], masks: [] }).en).toBe('its mounts could not be read')
})
