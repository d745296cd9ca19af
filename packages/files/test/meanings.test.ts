// @module-tag unit
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { seeded } from '../../core/test/seeded.ts'
import { displayPathOf, inDistro, keyOf, meaningsOf } from '../src/spelling.ts'

const CWD = '\\\\wsl.localhost\\Ubuntu\\home\\dev'
const name = fc
  .string({ unit: fc.constantFrom(...'aB .:*?"<>|\\~$\n\x01字'.split('')), minLength: 1, maxLength: 5 })
  .filter((text) => text !== '.' && text !== '..')
const linuxPath = fc.array(name, { minLength: 1, maxLength: 4 }).map((names) => `/home/${names.join('/')}`)

test('a key and a shown path both lead back to the file', () =>
  fc.assert(
    fc.property(linuxPath, (path) => {
      const file = { distro: 'Ubuntu', path }
      expect(inDistro(keyOf(file))).toMatchObject(file)
      expect(keyOf(file)).not.toMatch(/[:*?"<>|\n]/)
      for (const typed of [displayPathOf(file), path]) {
        expect(meaningsOf(typed, CWD, 'win32')).toContainEqual({ kind: 'linux', ...file })
      }
    }),
    seeded,
  ))

test('a path on a drive or another share is never ours, nor a relative one in such a workspace', () =>
  fc.assert(
    fc.property(fc.constantFrom('C:\\', 'd:/', '\\\\server\\share\\', '\\\\?\\C:\\'), linuxPath, (root, path) => {
      expect(meaningsOf(root + path, CWD, 'win32')).toEqual([])
      expect(meaningsOf(`src${path}`, `${root}code`, 'win32')).toEqual([])
    }),
    seeded,
  ))

test.each([
  ['/mnt/c/x', 'win32', [{ kind: 'linux', path: '/mnt/c/x' }]],
  ['~/x', 'win32', [{ kind: 'home', path: 'x' }]],
  ['~x', 'win32', []],
  ['\\code\\x', 'win32', []],
  ['/home/x', 'linux', []],
  ['//wsl$/Debian/x', 'linux', [{ kind: 'linux', distro: 'Debian', path: '/x' }]],
])('outside a distro, %s on %s', (typed, platform, meanings) => {
  expect(meaningsOf(typed, 'C:\\code', platform)).toEqual(meanings)
})
