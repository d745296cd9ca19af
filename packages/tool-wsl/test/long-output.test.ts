// @module-tag real-wsl
import { readFileSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

const MiB = 1024 * 1024
let rig
beforeAll(async () => (rig = await startRig()))
afterAll(() => rig.stop())

test('long output keeps its head and tail, and a private file has all of it', { tags: ['posix-host'] }, async () => {
  const { text, value } = await rig.wsl('seq 300000 >&2; exit 3')
  const { spillPath } = value.stderr
  expect(text).toMatch(/^\[stderr\]\n1\n2\n[^]*\n\[…\]\n[^]*\n300000\n/)
  expect(text.split('\n').slice(-2)).toEqual([`[output truncated; full output: ${spillPath}]`, '[exit code: 3]'])
  expect(readFileSync(spillPath, 'utf8')).toBe(Array.from({ length: 300_000 }, (_, n) => `${n + 1}\n`).join(''))
  expect([spillPath, dirname(spillPath)].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0])
})

test('two long streams together stay under the cap at which the host spills', async () => {
  const { text } = await rig.wsl('seq 100000; seq 100000 >&2')
  expect(text.match(/\n100000\n/g)).toHaveLength(2)
  expect(text).not.toContain('Full formatted result')
})

test('the file holds 64 MiB, and beyond that the result says that it is cut', async () => {
  const print = (size) => rig.wsl(`head -c ${size - 4} /dev/zero | tr '\\0' x; echo END`)
  const whole = await print(64 * MiB)
  expect(whole.text).toContain('xEND\n\n[output truncated; full output: ')
  expect(statSync(whole.value.stdout.spillPath).size).toBe(64 * MiB)
  for (const size of [64 * MiB + 1, 200 * MiB]) {
    const cut = await print(size)
    expect(cut.text).toContain(`xEND\n\n[output truncated; the file is cut after the first ${64 * MiB} bytes: `)
    expect(statSync(cut.value.stdout.spillPath).size).toBe(64 * MiB)
  }
})
