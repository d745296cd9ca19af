// @module-tag unit
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDistroList } from '../src/launcher/distro-list.ts'
import { DISTRO_NAME } from '../src/common/names.ts'
import { seeded } from './seeded.ts'

test('any table reads back, in any language and with any line ends', async () => {
  const row = fc.record({
    name: fc.stringMatching(/^[\w.-]{1,30}$/),
    version: fc.constantFrom(1, 2),
    isDefault: fc.boolean(),
    state: fc.constantFrom('Running', 'Stopped', '已停止', 'Wird ausgeführt'),
  })
  const header = fc.constantFrom('  NAME  STATE  VERSION', '\ufeff  名称  状态  版本')
  await fc.assert(
    fc.property(fc.array(row), header, fc.constantFrom('\r\n', '\r\r\n', '\n'), (rows, first, end) => {
      const lines = rows.map((r) => `${r.isDefault ? '*' : ' '} ${r.name.padEnd(34)}${r.state.padEnd(16)}${r.version}`)
      expect(parseDistroList([first, ...lines, ''].join(end))).toEqual(
        rows.map(({ name, version, isDefault }) => ({ name, version, isDefault })),
      )
    }),
    seeded,
  )
})

test('no text yields a name that is unsafe on the command line', async () => {
  const piece = fc.oneof(fc.constantFrom('\r\n', ' ', '*', ' 2\n', ' Running ', '"'), fc.string({ unit: 'binary' }))
  await fc.assert(
    fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      expect(parseDistroList(pieces.join('')).filter(({ name }) => !DISTRO_NAME.test(name))).toEqual([])
    }),
    seeded,
  )
})

test('a distro that is still being installed is left out', () => {
  expect(parseDistroList('  NAME STATE VERSION\r\n* New Installing 2\r\n')).toEqual([])
})
