// @module-tag unit
import { Expression, windowsOnly } from '@dsh-wsl/host/rows'
import * as fc from 'fast-check'
import { load } from 'js-yaml'
import { expect, test } from 'vitest'
import { composeBundle, composePatch } from '../src/composer/compose.ts'
import { parsePatch, stringifyPatch } from '../src/composer/patch-yaml.ts'
import { bundledPlugins, plugins } from '../src/workspace.ts'

const awkward = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('!!js process.exit(1)', 'a: b', '!negated', 'true', 'no', 'null', '1e3', '2020-01-01', '@a/b', '# c'),
)

test('text stays text, also for a reader that knows no !!js', async () => {
  await fc.assert(
    fc.property(awkward, (text) => {
      expect(load(stringifyPatch([{ text }]))).toEqual([{ text }])
    }),
  )
})

test('an expression keeps its tag and its source', async () => {
  await fc.assert(
    fc.property(awkward, (source) => {
      const items = [{ disabled: new Expression(source) }]
      expect(parsePatch(stringifyPatch(items))).toStrictEqual(items)
    }),
  )
})

test('rows that share the platform gate each spell it out', () => {
  const text = composePatch([
    { insert: [{ id: 'one', name: 'a', ...windowsOnly }] },
    { id: 'group', insert: [{ id: 'two', name: 'b', ...windowsOnly }] },
  ])
  expect(text.match(/disabled: !!js process\.platform !== 'win32'\n/g)).toHaveLength(2)
  expect(parsePatch(text)[1]).toMatchObject({ id: 'group', insert: [{ id: 'two' }] })
})

test('a repeated row id is refused', () => {
  const item = { insert: [{ id: 'twice', name: 'a' }] }
  expect(() => composePatch([item, item])).toThrow('Two rows have the id "twice"')
})

test("a bundle's rows name its own subpaths", async () => {
  const items = parsePatch(await composeBundle('some-name', bundledPlugins()))
  expect(items).toContainEqual({ insert: [{ id: 'dsh-wsl-tool', name: 'some-name/tool-wsl', ...windowsOnly }] })
})

test('the combined bundle lists every plugin', () => {
  expect(bundledPlugins()).toEqual(plugins())
})
