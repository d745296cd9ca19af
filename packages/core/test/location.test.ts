// @module-tag unit
import { posix, win32 } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { locate, parseHostPath, windowsPath } from '../src/paths/location.ts'
import { seeded } from './seeded.ts'

const app = parseHostPath('C:\\code\\app')
const drive = (path, root = 'C:') => ({ kind: 'windows', root, path })

test.each([
  ['c:/Foo/bar/', drive('/Foo/bar')],
  ['D:', drive('/', 'D:')],
  ['\\\\?\\C:\\Users', drive('/Users')],
  ['C:\\..\\..\\x', drive('/x')],
  ['\\\\nas\\team\\a b', drive('/a b', '\\\\nas\\team')],
  ['\\\\WSL$\\ubuntu\\srv\\api', { kind: 'linux', distro: 'ubuntu', path: '/srv/api' }],
  ['//wsl.localhost/Debian', { kind: 'linux', distro: 'Debian', path: '/' }],
  ['\\\\?\\UNC\\wsl.localhost\\Debian\\a\uf03ab', { kind: 'linux', distro: 'Debian', path: '/a:b' }],
  ['/mnt/d/data', { kind: 'linux', path: '/mnt/d/data' }],
  ['/odd\\name', { kind: 'linux', path: '/odd\\name' }],
  ['~\\src', { kind: 'home', path: 'src' }],
  ['~draft', drive('/code/app/~draft')],
  ['c:/CODE/App/Src', drive('/code/app/Src')],
  ['C:/code/Apple', drive('/code/Apple')],
  ['pkg\\a', drive('/code/app/pkg/a')],
  ['..', drive('/code')],
  ['', app],
])('%s', (typed, expected) => {
  expect(locate(typed, app)).toEqual(expected)
})

test.each(['C:foo', '\\home\\dev', '\\\\wsl$'])('%s is ambiguous, and the error shows the forms', (typed) => {
  expect(() => locate(typed, app)).toThrow(/is incomplete\. Write it as C:\\dir/)
})

const name = fc.oneof(fc.stringMatching(/^[\w$&;(我项][\w $&'.(-]{0,8}[\w)目]$/), fc.constantFrom('.', '..'))
const names = fc.array(name, { maxLength: 6 })
const slash = fc.constantFrom('/', '\\')
const wrapping = fc.constantFrom(
  (path) => path,
  (path) => `"${path}"`,
  (path) => ` '${path}'\r\n`,
  (path) => `\ufeff${path}`,
)

test('a drive path means what Windows takes it for, however it is typed', async () => {
  await fc.assert(
    fc.property(fc.constantFrom('c', 'C', 'z'), names, slash, wrapping, (letter, parts, separator, wrap) => {
      const typed = `${letter}:${separator}${parts.join(separator)}`
      expect(windowsPath(locate(wrap(typed), app))).toBe(win32.resolve(`${letter.toUpperCase()}:\\`, ...parts))
    }),
    seeded,
  )
})

test('a relative path is resolved as the owner of the current directory would', async () => {
  await fc.assert(
    fc.property(names, slash, wrapping, (parts, separator, wrap) => {
      const typed = wrap(parts.join(separator))
      expect(windowsPath(locate(typed, app))).toBe(win32.resolve('C:\\code\\app', ...parts))
      expect(locate(typed, parseHostPath('\\\\wsl$\\Debian\\srv'))).toEqual({
        kind: 'linux',
        distro: 'Debian',
        path: posix.resolve('/srv', ...parts),
      })
    }),
    seeded,
  )
})

test('a UNC path never leaves its distro', async () => {
  await fc.assert(
    fc.property(fc.constantFrom('wsl$', 'WSL.localhost'), names, slash, (server, parts, separator) => {
      const typed = ['', '', server, 'Ubuntu-24.04', ...parts].join(separator)
      expect(locate(typed, app)).toEqual({ kind: 'linux', distro: 'Ubuntu-24.04', path: posix.resolve('/', ...parts) })
    }),
    seeded,
  )
})

test('any text is either located under a root or refused with a remedy', async () => {
  const piece = fc.oneof(
    fc.constantFrom('\\', '/', '?', '.', '..', ':', 'C', '~', '"', 'UNC', 'wsl$', '\0'),
    fc.string(),
  )
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      let outcome
      try {
        const { kind, path } = locate(pieces.join(''), app)
        outcome = kind === 'home' ? `/${path}` : path
      } catch (error) {
        outcome = error.message
      }
      expect(outcome).toMatch(/^\/|Write it as|Remove it/)
    }),
    seeded,
  )
})
