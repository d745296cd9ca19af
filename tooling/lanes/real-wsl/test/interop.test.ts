// @module-tag real-wsl
// @module-tag kernel
import { existsSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { bubblewrap, runRestricted } from './restricted.ts'

const WORKSPACE = 'C:\\code\\app'
const CMD = '/mnt/c/Windows/System32/cmd.exe'
let rig
beforeAll(async () => (rig = await startRig()))
afterAll(() => rig?.stop())

test('cmd.exe works with full access', async () => {
  expect((await rig.wsl('cmd.exe /c echo from-windows')).text).toBe('from-windows\r\n')
})

test.each([
  ['by name', 'cmd.exe'],
  ['without WSL_INTEROP', `env -u WSL_INTEROP ${CMD}`],
])('cmd.exe %s is blocked when confined, and otherwise takes an approval', async (name, program) => {
  const tried = () => existsSync(rig.standIn.hostPath(`${WORKSPACE}\\${name}`))
  const { value } = await runRestricted(rig, WORKSPACE, `touch '${name}'; ${program} /c echo from-windows`, tried)
  expect(tried()).toBe(true)
  expect(value.stdout.text).toBe(bubblewrap ? '' : 'from-windows\r\n')
  expect(value.exitCode === 0).toBe(!bubblewrap)
})

test('only a cmd.exe that was blocked gets the hint', async () => {
  const { text } = await runRestricted(rig, WORKSPACE, 'cmd.exe /c exit 1', () => [])
  expect(text.includes('[sandbox: a Windows program cannot start in the sandbox')).toBe(bubblewrap)
})

// The stand-in's cmd.exe only echoes.
test.runIf(process.platform === 'win32')('cmd.exe writes outside the workspace only when unconfined', async () => {
  const made = () => existsSync('D:\\data\\by-windows')
  await runRestricted(rig, WORKSPACE, `${CMD} /c mkdir 'D:\\data\\by-windows'`, made)
  expect(made()).toBe(!bubblewrap)
})
