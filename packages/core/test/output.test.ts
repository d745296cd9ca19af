// @module-tag unit
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { MAX_INLINE_BYTES } from '../src/common/limits.ts'
import { OutputCapture } from '../src/output/capture.ts'
import { SpillStore } from '../src/output/spill.ts'

let tmp
beforeEach(() => {
  tmp = mkdtempSync(join(tmpdir(), 'output-test-'))
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, tmp)
})
afterEach(() => {
  vi.unstubAllEnvs()
  rmSync(tmp, { recursive: true })
})

function capture(store, streams, chunkBytes = 65_536) {
  const output = new OutputCapture(store)
  for (const [name, bytes] of Object.entries(streams)) {
    for (let at = 0; at < bytes.length; at += chunkBytes)
      output[name].push(Buffer.from(bytes.subarray(at, at + chunkBytes)))
  }
  output.close()
  return output.excerpts()
}

test('a result fits the limit, is cut between characters, and loses nothing that the file lacks', async () => {
  const stream = fc
    .tuple(fc.constantFrom('a\n', '错', '😀é'), fc.nat(40_000))
    .map(([unit, count]) => Buffer.from(`<${unit.repeat(count)}>`))
  await fc.assert(
    fc.property(stream, stream, fc.integer({ min: 37, max: 70_000 }), (stdout, stderr, chunkBytes) => {
      const result = capture(new SpillStore(), { stdout, stderr }, chunkBytes)
      expect(Buffer.byteLength(result.stdout.text + result.stderr.text)).toBeLessThanOrEqual(MAX_INLINE_BYTES)
      expect(result.stdout.truncated || result.stderr.truncated).toBe(stdout.length + stderr.length > MAX_INLINE_BYTES)
      for (const [name, bytes] of Object.entries({ stdout, stderr })) {
        const { text, truncated, spillPath } = result[name]
        expect(text).toMatch(/^<[^\ufffd]*>$/)
        expect((truncated ? readFileSync(spillPath) : Buffer.from(text)).equals(bytes)).toBe(true)
      }
    }),
    { seed: 20270102, numRuns: 60 },
  )
})

test('bytes that are not UTF-8 stay under the limit as text', () => {
  const { stdout } = capture(new SpillStore(), { stdout: Buffer.alloc(30_000, 0xff) })
  expect(stdout.truncated).toBe(true)
  expect(Buffer.byteLength(stdout.text)).toBeLessThanOrEqual(MAX_INLINE_BYTES)
})

test('a spill folder that was cleaned away is made again', () => {
  const store = new SpillStore()
  const streams = { stdout: Buffer.alloc(100_000, 'x') }
  rmSync(dirname(capture(store, streams).stdout.spillPath), { recursive: true })
  expect(readFileSync(capture(store, streams).stdout.spillPath)).toHaveLength(100_000)
})

test('old spill files go, and the clean-up follows no link', { tags: ['linux'] }, async () => {
  const [old, precious] = [join(tmp, 'dsh-wsl-output-old'), join(tmp, 'precious')]
  for (const folder of [old, precious]) mkdirSync(folder)
  writeFileSync(join(precious, 'file'), 'kept')
  symlinkSync(precious, join(old, 'link'))
  symlinkSync(precious, join(tmp, 'dsh-wsl-output-link'))
  for (const folder of [old, precious]) utimesSync(folder, 1, 1)

  const store = new SpillStore()
  const paths = Array.from({ length: 201 }, () => capture(store, { stdout: Buffer.alloc(70_000) }).stdout.spillPath)
  await expect.poll(() => [old, paths[0], paths[1]].map(existsSync)).toEqual([false, false, true])
  expect(readFileSync(join(precious, 'file'), 'utf8')).toBe('kept')
})

test('a second copy of the module counts the files of the first, and keeps one that is still open', async () => {
  const first = new SpillStore()
  const open = first.create('stdout')
  const paths = Array.from({ length: 199 }, () => capture(first, { stdout: Buffer.alloc(70_000) }).stdout.spillPath)
  vi.resetModules()
  const reloaded = await import('../src/output/spill.ts')
  expect(reloaded.SpillStore).not.toBe(SpillStore)
  capture(new reloaded.SpillStore(), { stdout: Buffer.alloc(70_000) })
  await expect.poll(() => [open.path, paths[0], paths[1]].map(existsSync)).toEqual([true, false, true])
  open.close()
})
