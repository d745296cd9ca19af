// The terminal beside the host's terminal bundle, which may be first, last, off, or switched while DSH runs.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { openTerminal, parsePatch, repositoryRoot, runScripted, startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

const hostBundle = parsePatch(readFileSync(join(repositoryRoot, 'tooling/terminal-group/group.yml'), 'utf8'))
const terminalTools = async ({ host }) => (await host.tools()).filter(({ name }) => name.startsWith('terminal_'))
const says = async (agent, type) =>
  (await (await openTerminal(agent, { type })).send('echo ${WSL_DISTRO_NAME-host}')).lines

test.each([true, 'last'])("with the host's bundle %s, both its type and ours open", async (terminals) => {
  await using rig = await startRig({ terminals })
  expect([await says(rig.host, 'shell'), await says(rig.agent, 'wsl')]).toEqual([['host'], ['Ubuntu']])
  expect(await rig.agent.prompt()).toContain('`terminal_open` with the type `wsl`')
})

test.each(['@dsh-wsl/bundle', '@dsh-wsl/terminal'])(
  "%s mounts the host's tools in time for the first turn",
  async (name) => {
    const patch = [{ id: 'dsh-wsl-terminal', config: { wslPath: '/nowhere/wsl.exe' } }]
    const calls = [{ name: 'terminal_open', arguments: { type: 'shell' } }]
    const { results } = await runScripted({
      install: [name],
      terminals: 'off',
      wslPath: '/nowhere/wsl.exe',
      patch,
      calls,
    })
    expect(results).toEqual([expect.stringContaining('There is no type "shell". For Linux, use one of: wsl.')])
  },
)

test("an agent that has terminal tools of its own keeps their type 'shell'", async () => {
  await using rig = await startRig({ terminals: 'off' })
  await rig.agent.evaluate(({ ctx, agent }) => {
    const execute = () => Promise.reject(new Error("the agent's own tool ran"))
    agent.ctx.get('tools').register({ ...ctx.get('tools').get('terminal_open'), execute })
  })
  expect((await rig.agent.call('terminal_open', { type: 'shell' })).text).toContain("the agent's own tool ran")
})

test(
  'the mounted tools are confined like any other, and go with the row',
  { tags: ['real-wsl', 'bubblewrap'] },
  async () => {
    await using rig = await startRig({ terminals: 'off', mode: 'workspace-write' })
    expect(await terminalTools(rig)).toHaveLength(6)
    const terminal = await openTerminal(rig.agent)
    expect((await terminal.send('touch ~/x; sleep 777 &')).lines[0]).toContain('Read-only file system')
    await expect.poll(() => rig.running('sleep 777')).toHaveLength(1)
    await rig.host.setRowEnabled('dsh-wsl-terminal', false)
    expect(await terminalTools(rig)).toEqual([])
    await expect.poll(() => rig.running('sleep 777')).toEqual([])
  },
)

test("ours step aside when the user enables the host's bundle, and return when it is switched off", async () => {
  await using rig = await startRig({ terminals: 'off' })
  // The second time, the host's packages are imported already, so its rows start much sooner.
  for (let round = 0; round < 2; round++) {
    await (await openTerminal(rig.agent)).send('sleep 778 &')
    await rig.host.savePatch(hostBundle)
    expect([await says(rig.host, 'shell'), await says(rig.agent, 'wsl')]).toEqual([['host'], ['Ubuntu']])
    await expect.poll(() => rig.running('sleep 778')).toEqual([])

    await rig.host.savePatch([])
    await expect.poll(() => terminalTools(rig)).toHaveLength(6)
    await expect(says(rig.host, 'shell')).rejects.toThrow('There is no type "shell"')
  }
  expect(rig.host.stderr()).not.toMatch(/already registered|failed/)
})

test(
  'a second row takes over the tools when the one that mounted them is disabled',
  { tags: ['real-wsl'] },
  async () => {
    const rows = ['a', 'b'].map((id) => ({ id, name: '@dsh-wsl/bundle/terminal', config: { backendType: id } }))
    await using rig = await startRig({ terminals: 'off', patch: [{ insert: rows }] })
    for (const [off, kept] of [
      ['dsh-wsl-terminal', 'a'],
      ['a', 'b'],
    ]) {
      await rig.host.setRowEnabled(off, false)
      await expect.poll(() => says(rig.agent, kept)).toEqual(['Ubuntu'])
    }
  },
)

test.each([
  ['has no terminal tools', {}],
  [
    'has its terminal group disabled',
    { terminals: true, patch: [{ id: 'optional-persistent-terminals', disabled: true }] },
  ],
])('on a host that %s, nothing breaks and no terminal is promised', async (_, options) => {
  await using rig = await startRig(options)
  expect((await rig.wsl('echo fine')).text).toBe('fine\n')
  expect(await terminalTools(rig)).toEqual([])
  expect(await rig.agent.prompt()).not.toMatch(/terminal_open/)
})
