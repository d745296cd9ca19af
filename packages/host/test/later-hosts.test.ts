// What differs on 0.2.x. All else is covered by running the plugins' own tests in both shapes.
import { afterAll, beforeAll, expect, test, vi } from 'vitest'

vi.stubEnv('HOST_SHAPE', '0.2.x')
const { openTerminal, startRig } = await import('@dsh-wsl/tooling')

let rig
beforeAll(async () => {
  rig = await startRig({ terminals: true })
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
  expect(await rig.agent.prompt()).toMatch(/AT 1010\s+Linux is available[^]*AT 1600/)
})

test('both tools load while the tool registry refuses lookups', async () => {
  expect((await rig.host.tools()).map(({ name }) => name)).toEqual(expect.arrayContaining(['wsl', 'shell']))
})

test('a terminal opens where the stock backend reads a service that we do not inject', async () => {
  expect((await (await openTerminal(rig.agent)).send('echo $WSL_DISTRO_NAME')).lines).toEqual(['Ubuntu'])
})

test.each([
  ['started in the background', { command: 'exit 3', run_in_background: true }, 3],
  ['still running after the wait', { command: 'sleep 0.3; exit 0', timeoutMs: 60_000 }, 0],
])('a job %s names its tool call and records its exit code', async (_, args, exitCode) => {
  await using rig = await startRig({ config: { 'dsh-wsl-tool': { maxTimeoutMs: 50 } } })
  await rig.agent.beginTurn()
  await rig.agent.evaluate(async ({ ctx, agent }, args) => {
    const { signal } = new AbortController()
    await ctx.tools.execute({ callId: 'inner', rootCallId: 'outer', name: 'wsl', arguments: args, agent, signal })
  }, args)
  await expect
    .poll(() => rig.agent.evaluate(({ ctx }) => ctx.get('jobRecords')))
    .toEqual([{ label: args.command, toolCall: { callId: 'inner', rootCallId: 'outer' }, exitCode }])
})

test("the host's variables hold Linux paths, and one that Linux cannot reach is left out", async () => {
  const values = {
    DSH_PROFILE_DIR: 'C:\\Users\\me\\.dsh\\profiles\\web',
    DSH_NODE_EXECUTABLE: 'D:\\Program Files\\我的\\node.exe',
    DSH_SOURCE: '\\\\wsl.localhost\\Ubuntu\\srv\\dsh',
    DSH_INSTALL_DIR: 'R:\\unmounted',
    DSH_IN_OTHER_DISTRO: '\\\\wsl.localhost\\Debian\\srv',
    DSH_PROFILE: 'c:web',
  }
  await rig.host.evaluate(({ ctx }, values) => {
    const variables = Object.fromEntries(Object.keys(values).map((key) => [key, { description: key }]))
    ctx.get('shellEnv').register({ name: 'later', variables, resolve: () => values })
  }, values)
  const { text } = await rig.wsl(
    `printf '%s\\n' ${Object.keys(values)
      .map((key) => `"\${${key}-unset}"`)
      .join(' ')}`,
  )
  expect(text.split('\n')).toEqual([
    '/mnt/c/Users/me/.dsh/profiles/web',
    '/mnt/d/Program Files/我的/node.exe',
    '/srv/dsh',
    'unset',
    'unset',
    'c:web',
    '',
  ])
})

test('where the host promises that terminals show in the side panel, ours says that it does not', async () => {
  const opening = async ({ agent }) => (await agent.call('terminal_open', { type: 'wsl' })).text
  const panel = { id: 'optional-terminal-panel', name: './control/terminal-panel.ts' }
  await using withPanel = await startRig({
    terminals: true,
    patch: [{ id: 'optional-persistent-terminals', insert: [panel] }],
  })
  expect(await withPanel.agent.prompt()).toContain("in the user's side panel")
  expect(await opening(withPanel)).toContain('does not show in the side panel')
  expect(await opening(rig)).toMatch(/^(?![^]*side panel)[^]*dsh> /)
})
