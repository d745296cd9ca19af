import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { openTerminal, pinnedHostFolder, repositoryRoot, startRig } from '@dsh-wsl/tooling'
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

test('with no terminal bundle nothing breaks, and guidance promises no terminal', async () => {
  await using rig = await startRig()
  expect((await rig.wsl('echo fine')).text).toBe('fine\n')
  expect(await rig.agent.prompt()).not.toMatch(/terminal_open/)
})

test('the row can be mounted on a host that has no group', async () => {
  const registry = { insert: [{ id: 'terminals', name: '@deepseek-ai/dsh-terminal' }] }
  const patch = [
    registry,
    ...asJson(terminalPatch({}, { moduleName, inGroup: false })),
    { id: 'dsh-wsl-terminal', disabled: false },
  ]
  await using rig = await startRig({ patch })
  const opened = await rig.agent.evaluate(({ ctx, agent }) => ctx.get('terminals').spawn(agent, { type: 'wsl' }))
  expect(opened).toMatchObject({ type: 'wsl', motd: expect.stringContaining('dsh> ') })
})

test("the group keeps its own rows, and the maintainer's check tells a changed group", async () => {
  await using rig = await startRig({ terminals: true })
  const dsh = join(pinnedHostFolder, 'node_modules/@deepseek-ai/dsh/lib/bin.js')
  const env = { ...process.env, DSH_HOME: rig.host.home }
  const dump = execFileSync(process.execPath, [dsh, '--profile', 'headless', '--dump-config'], {
    env,
    encoding: 'utf8',
  })
  expect(dump).toMatch(/optional-terminal-bash[^]*optional-tool-terminal[^]*dsh-wsl-terminal/)

  const script = join(repositoryRoot, 'tooling/src/check-terminal-group.ts')
  const check = (input) => spawnSync(process.execPath, [script], { input, encoding: 'utf8' })
  expect(check(dump).status).toBe(0)
  expect(check(dump.replace('optional-persistent-terminals', 'renamed'))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('no group'),
  })
  expect(check(dump.replace('terminals: true', 'shells: true')).stdout).toContain('isolates "shells"')
})
