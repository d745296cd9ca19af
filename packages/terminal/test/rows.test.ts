import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'
import { backendConfig, terminalPatch } from '../src/index.ts'

const moduleName = '@dsh-wsl/bundle/terminal'
/** As a user would store it. */
const asJson = (patch) => JSON.parse(JSON.stringify(patch))

test('the generator fills in the stock config, and refuses what is wrong by name', () => {
  expect(backendConfig({ distro: 'Debian', rows: 10 })).toMatchObject({
    backendType: 'wsl',
    rows: 10,
    cols: 160,
    timeoutMs: 60_000,
  })
  expect(() => terminalPatch({ shellPath: 'x' })).toThrow(/unknown key shellPath/)
  expect(() => backendConfig({ pollIntervalMs: 900 })).toThrow(/pollIntervalMs is above handoffGraceMs/)
})

test('a generated patch adds a second type, and its platform gate works', async () => {
  const second = asJson(terminalPatch({ backendType: 'deb', distro: 'Debian', user: 'root' }, { moduleName }))
  await using rig = await startRig({
    terminals: true,
    wsl: { distros: [{ name: 'Ubuntu' }, { name: 'Debian' }] },
    patch: second,
  })
  await expect(openTerminal(rig.agent, { type: 'deb' })).rejects.toThrow(/deb/)
  await rig.host.setRowEnabled('dsh-wsl-terminal-deb', true)
  const terminal = await openTerminal(rig.agent, { type: 'deb' })
  expect((await terminal.send('echo $WSL_DISTRO_NAME $USER')).lines).toEqual(['Debian root'])
  await expect(openTerminal(rig.agent, { type: 'deb', cwd: '\\\\wsl$\\Ubuntu\\srv' })).rejects.toThrow(/not in Debian/)
  expect(await rig.agent.prompt()).toMatch(/`terminal_open` with the type `wsl`, .*`deb`/)
})

const whoAndWhere = async (agent, type) =>
  (await (await openTerminal(agent, { type })).send('echo $WSL_DISTRO_NAME $USER')).lines.join()
const twoDistros = { distros: [{ name: 'Ubuntu' }, { name: 'Debian' }] }
const rootInDebian = { distro: 'Debian', user: 'root' }

test.each([true, 'last', 'off'])("with the host's bundle %s, the row is configured by its id", async (terminals) => {
  const patch = [{ id: 'dsh-wsl-terminal', name: moduleName, config: rootInDebian }]
  await using rig = await startRig({ terminals, wsl: twoDistros, patch })
  expect(await whoAndWhere(rig.agent, 'wsl')).toBe('Debian root')
})

test.each([true, 'last'])("with the host's bundle %s, a row inserted into its group works", async (terminals) => {
  const row = {
    id: 'dsh-wsl-terminal-wsl-root',
    name: moduleName,
    config: { backendType: 'wsl-root', ...rootInDebian },
  }
  const patch = [{ id: 'optional-persistent-terminals', insert: [row] }]
  await using rig = await startRig({ terminals, wsl: twoDistros, patch })
  expect([await whoAndWhere(rig.agent, 'wsl-root'), await whoAndWhere(rig.agent, 'wsl')]).toEqual([
    'Debian root',
    'Ubuntu dev',
  ])
})

const ownRow = { id: 'dsh-wsl-terminal', name: moduleName, config: rootInDebian }
const hostRows = ['terminal', 'tool-terminal'].map((name) => ({ id: name, name: `@deepseek-ai/dsh-${name}` }))

test.each([
  ['beside a registry that is in no group', 'off', { insert: [...hostRows, ownRow] }],
  ["in the host's group", 'last', { id: 'optional-persistent-terminals', insert: [ownRow] }],
])("a user's own row with our id, %s, takes the place of ours", async (_, terminals, item) => {
  await using rig = await startRig({ terminals, wsl: twoDistros, patch: [item] })
  const terminal = await openTerminal(rig.agent)
  // The host applies every row again when a patch file changes.
  await rig.host.savePatch([{ id: 'dsh-wsl-guidance', config: {} }])
  expect((await terminal.send('echo $WSL_DISTRO_NAME $USER')).lines).toEqual(['Debian root'])
})

test('a registry that the user mounted without the tools gets the type too', async () => {
  await using rig = await startRig({ patch: [{ insert: [hostRows[0]] }] })
  const opened = await rig.agent.evaluate(({ ctx, agent }) => ctx.get('terminals').spawn(agent, { type: 'wsl' }))
  expect(opened).toMatchObject({ type: 'wsl', motd: expect.stringContaining('dsh> ') })
})
