// What differs on 0.2.x. All else is covered by running the plugins' own tests in both shapes.
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

let rig
beforeAll(async () => {
  rig = await startRig({ terminals: true, patch: [{ insert: [{ id: 'reshape', name: './control/reshape.ts' }] }] })
})
afterAll(() => rig.stop())

const moveTo = (agent, path) => agent.evaluate(({ ctx, agent }, to) => ctx.get('workingDirectory').set(agent, to), path)

test('our plugins see the new members, and not the old', async () => {
  const seen = await rig.host.evaluate(
    ({ ctx }) =>
      new Promise((resolve) =>
        ctx.plugin({
          name: 'dsh-wsl-probe',
          inject: ['shell', 'sandbox', 'jobs'],
          apply: ({ shell, sandbox, jobs }) =>
            resolve([
              [shell.run, shell.start, shell.execute, jobs.readAt].map((member) => typeof member),
              sandbox.confine(['true'], { mode: 'read-only', workspaceRoot: '/' }) instanceof Promise,
            ]),
        }),
      ),
  )
  expect(seen).toEqual([['undefined', 'undefined', 'function', 'function'], true])
})

test('every tool follows an agent that moves', async () => {
  const mover = await rig.host.agent({ workspace: 'C:\\code\\app' })
  await moveTo(mover, 'D:\\data')
  expect((await mover.call('wsl', { command: 'pwd' })).text).toBe('/mnt/d/data\n')
  expect((await (await openTerminal(mover)).send('pwd')).lines).toEqual(['/mnt/d/data'])
  await moveTo(mover, rig.host.home)
  expect((await mover.call('shell', { command: 'pwd' })).text).toBe(`${rig.host.home}\n`)
})

test('a resolved cwd that could be either side is refused, with a plain form of each', async () => {
  rig.standIn.mkdir('C:\\srv')
  await expect(openTerminal(rig.agent, { cwd: '/srv' })).rejects.toThrow(
    'Write /mnt/c/srv for the first, or \\\\wsl.localhost\\Ubuntu\\srv for the second',
  )
  for (const [cwd, expected] of [
    ['/mnt/c/srv', '/mnt/c/srv'],
    ['\\\\wsl.localhost\\Ubuntu\\srv', '/srv'],
  ]) {
    expect((await (await openTerminal(rig.agent, { cwd })).send('pwd')).lines).toEqual([expected])
  }
})

test("guidance takes its place on the host's new scale", async () => {
  await rig.host.evaluate(({ ctx }) => {
    for (const order of [1010, 1600])
      ctx.get('systemPrompt').section({ name: `at-${order}`, order, text: `AT ${order}` })
  })
  await rig.host.setRowEnabled('dsh-wsl-guidance', false)
  await rig.host.setRowEnabled('dsh-wsl-guidance', true)
  expect(await rig.agent.prompt()).toMatch(/AT 1010\s+Linux is available[^]*AT 1600/)
})
