// @module-tag rootless
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { applyHunks } from '../src/host/control/apply-hunks.ts'

vi.stubEnv('HOST_SHAPE', '0.2.x')
const { startHost } = await import('../src/host/start-host.ts')

const hunk = (oldLines, newLines, more) => ({ lineNumber: 3, oldLines, newLines, isEndOfFile: false, ...more })

let host
beforeAll(async () => {
  host = await startHost({ install: ['@dsh-wsl/files'], wslPath: '/no/wsl.exe' })
})
afterAll(() => host.stop())

test('the files plugin loads only once the provider has the later members', async () => {
  const isLoaded = () =>
    host.evaluate(({ ctx }) => {
      const { fiber } = [...ctx.get('loader').entries()].find(({ options }) => options.id === 'dsh-wsl-files')
      return fiber.store !== undefined
    })
  expect(await isLoaded()).toBe(true)
  await host.setRowEnabled('test-reshape-fs', false)
  await expect.poll(isLoaded).toBe(false)
  await host.setRowEnabled('test-reshape-fs', true)
  await expect.poll(isLoaded).toBe(true)
})

test('the later members work on a plain path', async () => {
  const [from, to] = ['from', 'to'].map((name) => join(host.workspace, name))
  writeFileSync(from, 'one\ntwo\n')
  const seen = await host.evaluate(
    async ({ ctx }, { from, to, hunks }) => {
      const fs = ctx.get('fs')
      const [source, destination] = [await fs.resolve(from), await fs.resolve(to)]
      const change = Promise.withResolvers()
      const close = await fs.watch(source, change.resolve, new AbortController().signal)
      const patch = await fs.patchText(source, hunks)
      await change.promise.then(close)
      return {
        patch,
        range: [...(await fs.readByteRange(source, { offset: 4, length: 1 }))],
        paths: [fs.unforeseenMethod(source), fs.processPathFromHostPath(from)],
        move: await fs.moveFile(source, destination, {}),
      }
    },
    { from, to, hunks: [hunk(['two'], ['2'])] },
  )
  expect(seen).toMatchObject({
    patch: { version: 'stock', before: 'one\ntwo\n', after: 'one\n2\n' },
    range: ['2'.charCodeAt(0)],
    paths: [from, from],
    move: { sourceDeleted: true, destination: { operation: 'create' } },
  })
  expect([existsSync(from), readFileSync(to, 'utf8')]).toEqual([false, 'one\n2\n'])
  await host.evaluate(async ({ ctx }, to) => ctx.get('fs').deleteFile(await ctx.get('fs').resolve(to)), to)
  expect(existsSync(to)).toBe(false)
})

test('an installed plugin can import the patch package', async () => {
  const probe = join(host.profile, 'node_modules/@dsh-wsl/files/dist/probe.js')
  writeFileSync(probe, "export const load = () => import('@deepseek-ai/dsh-fs-patch')")
  const result = await host.evaluate(async (_, probe) => {
    const { load } = process.getBuiltinModule('node:module').createRequire(probe)(probe)
    return (await load()).applyHunks('text', [])
  }, probe)
  expect(result).toEqual({ ok: true, after: 'text\n' })
})

test.each([
  [[hunk(['x'], ['1']), hunk(['x'], ['2'])], '1\na\n2\nx\n'],
  [[hunk(['x'], [], { context: 'a' })], 'x\na\nx\n'],
  [[hunk(['x'], ['end'], { isEndOfFile: true })], 'x\na\nx\nend\n'],
  [[hunk([], ['new']), hunk(['a'], ['b'])], 'x\nb\nx\nx\nnew\n'],
])('hunks apply in order (%#)', (hunks, after) => {
  expect(applyHunks('x\na\nx\nx', hunks)).toEqual({ ok: true, after })
})

test.each([
  [hunk(['a'], [], { context: 'c' }), { stage: 'context', searchStart: 0, pattern: ['c'] }],
  [hunk(['a'], [], { context: 'a' }), { stage: 'oldLines', searchStart: 1, pattern: ['a'] }],
])('a hunk that does not match is named (%#)', (failing, failure) => {
  expect(applyHunks('a\nb\n', [failing])).toEqual({ ok: false, failure: { hunkLineNumber: 3, ...failure } })
})
