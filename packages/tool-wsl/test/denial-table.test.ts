// @module-tag needs/ssh
// @module-tag needs/gpg
// @module-tag needs/gcc
// @module-tag needs/venv
// @module-tag needs/uutils
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startDenialRig } from './denial-rig.ts'
import { DENIED, INNOCENT } from './denial-table.ts'

let rig
beforeAll(async () => {
  rig = await startDenialRig()
})
afterAll(() => rig.stop())

const MARKER = '[sandbox: file access denied under'
const WAY_ON = /allow: \[.*?\]|user: "root"|sandbox_permissions: "[a-z-]+"/g

async function run(command, workspace = 'app') {
  const { text, value } = await rig.agents[workspace].call('wsl', { command })
  expect(text.includes(MARKER)).toBe(value.sandbox.denied)
  return {
    command,
    text,
    exitCode: value.exitCode,
    denied: value.sandbox.denied,
    way: text.match(WAY_ON)?.join(' and '),
  }
}

test('at least 29 of 30 denied commands get the marker and the right way on', { timeout: 120_000 }, async () => {
  const wrong = []
  for (const [command, way, workspace] of DENIED) {
    const result = await run(command, workspace)
    if (!result.denied || result.way !== way) wrong.push(result)
  }
  expect(DENIED).toHaveLength(30)
  expect(wrong.length, JSON.stringify(wrong, null, 2)).toBeLessThanOrEqual(1)
})

test('at least 29 of 30 innocent failures get no marker', { timeout: 120_000 }, async () => {
  const results = []
  for (const [command, workspace] of INNOCENT) results.push(await run(command, workspace))
  const wrong = results.filter(({ denied }) => denied)
  expect(results.filter(({ exitCode }) => exitCode > 0)).toHaveLength(30)
  expect(wrong.length, JSON.stringify(wrong, null, 2)).toBeLessThanOrEqual(1)
})
