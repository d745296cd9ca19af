// @module-tag both-hosts
import { appendFileSync, existsSync } from 'node:fs'
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

async function start(mode, wsl) {
  const rig = await startRig({
    terminals: true,
    mode,
    wsl: { distros: [{ name: 'Ubuntu', without: ['bwrap'] }], ...wsl },
  })
  appendFileSync(rig.standIn.hostPath('/home/dev/.bashrc'), '\ntouch ~/rc-ran\n')
  await rig.host.evaluate(({ ctx }) => {
    const value = () => {
      throw new Error('confine was called')
    }
    Object.defineProperty(Object.getPrototypeOf(ctx.get('sandbox')), 'confine', { value })
  })
  return rig
}
const rcRan = (rig) => existsSync(rig.standIn.hostPath('/home/dev/rc-ran'))

test.each(['workspace-write', 'read-only'])('in %s it refuses where it cannot be confined', async (mode) => {
  await using rig = await start(mode)
  await expect(openTerminal(rig.host, { type: 'shell' })).rejects.toThrow('confine was called')
  await expect(openTerminal(rig.agent)).rejects.toThrow(/danger-full-access.*`wsl` tool/)
  expect(rcRan(rig)).toBe(false)
})

test("a confined terminal opens without the host's sandbox too", async () => {
  await using rig = await start('read-only')
  rig.standIn.install('bwrap')
  expect((await (await openTerminal(rig.agent)).send('touch made')).text).toContain('Read-only file system')
  expect(rcRan(rig)).toBe(false)
})

test('a terminal says at its opening that it is confined, and only then', async () => {
  await using rig = await startRig({ terminals: true, mode: 'workspace-write' })
  const opening = async (agent) => (await agent.call('terminal_open', { type: 'wsl' })).text
  expect(await opening(rig.agent)).toMatch(/\[sandbox: this terminal is confined to workspace-write.*`wsl` tool.*\]/)
  const free = await opening(await rig.host.agent({ mode: 'danger-full-access', workspace: 'C:\\code\\app' }))
  expect(free).toContain('dsh> ')
  expect(free).not.toContain('[sandbox')
})

test('the mode cannot narrow during a cold start', async () => {
  await using rig = await start('danger-full-access', { warmDelayMs: 700, coldDelayMs: 700 })
  const opening = openTerminal(rig.agent)
  await expect.poll(rig.workerLaunches, { timeout: 10_000 }).toBe(1)
  await expect(rig.agent.setMode('read-only')).rejects.toThrow(/cannot change sandbox mode/)
  await opening
})

test('if it narrows all the same, nothing runs', async () => {
  await using rig = await start('danger-full-access', { warmDelayMs: 700, coldDelayMs: 700 })
  const opening = openTerminal(rig.agent).catch((error) => error.message)
  await expect.poll(rig.workerLaunches, { timeout: 10_000 }).toBe(1)
  await rig.host.evaluate(
    ({ ctx }) => void (Object.getPrototypeOf(ctx.get('sandboxPolicy')).overrideOf = () => 'read-only'),
  )
  expect(await opening).toMatch(/The sandbox mode changed to read-only/)
  expect(rcRan(rig)).toBe(false)
})
