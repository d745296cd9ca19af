// A host that differs from every known one must cost only the plugins that need the missing part.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

/** Our bundle finds this package first. The host's own rows keep the real one. */
const withEmptyPackage = (name) => (profile) => {
  const folder = join(profile, 'node_modules/@dsh-wsl/bundle/node_modules/@deepseek-ai', name)
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'index.js'), 'export {}')
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "exports": "./index.js" }')
}

const report = (agent) =>
  agent.evaluate(async ({ ctx, agent }) => {
    const { result } = await ctx.get('commands').execute(agent, '/wsl', [], new AbortController().signal)
    return result.text
  })
const rowFaults = async (agent) => (await report(agent)).split('\n').filter((line) => line.startsWith('✗ Row'))

async function working({ agent, host, standIn }) {
  standIn.write('/srv/hello', 'hello')
  const calls = {
    tool: [agent, 'wsl', { command: 'true' }],
    shell: [host, 'shell', { command: 'true' }],
    terminal: [agent, 'terminal_open', { type: 'wsl' }],
    files: [agent, 'read', { file_path: '\\\\wsl.localhost\\Ubuntu\\srv\\hello' }],
  }
  const names = []
  for (const [name, [caller, ...call]] of Object.entries(calls))
    if (!(await caller.call(...call)).isError) names.push(name)
  return names
}

test.each([
  ['dsh-terminal-bash', ['terminal'], ['tool', 'shell', 'files']],
  ['dsh-fs', ['files'], ['tool', 'shell', 'terminal']],
  ['dsh-shell', ['shell', 'tool'], ['terminal', 'files']],
  ['dsh-subprocess', ['files', 'terminal', 'tool'], ['shell']],
])('where %s lacks an export, %j fail, and /wsl names it', async (name, failing, rest) => {
  await using rig = await startRig({ terminals: true, prepareProfile: withEmptyPackage(name) })
  expect(await working(rig)).toEqual(rest)
  expect((await rowFaults(rig.agent)).sort()).toEqual(
    failing.map((row) => expect.stringMatching(`^✗ Row dsh-wsl-${row}: .*@deepseek-ai/${name}.* export named`)),
  )
  expect(rig.host.stderr()).toContain(`dsh-wsl-${failing[0]} failed`)
})

test('a missing service stops neither the boot nor the other plugins, and is named', async () => {
  const patch = ['bash-sandbox', 'tool-bash', 'permission'].map((id) => ({ id, disabled: true }))
  await using rig = await startRig({ terminals: true, patch })
  expect(await working(rig)).toEqual(['tool', 'terminal', 'files'])
  expect(await rowFaults(rig.agent)).toEqual([expect.stringMatching(/^✗ Row dsh-wsl-shell: .*no service shell\./)])
})

test('a plugin that throws as it starts leaves nothing half registered, until its row is repaired', async () => {
  await using rig = await startRig({
    terminals: true,
    prepareProfile: (profile) =>
      writeFileSync(join(profile, 'cordis.patch.yml'), '- { id: dsh-wsl-shell, config: { toolName: read } }'),
    patch: [{ id: 'dsh-wsl-shell', inject: { loader: { await: true } } }],
  })
  expect(await working(rig)).toEqual(['tool', 'terminal', 'files'])
  expect(await rig.agent.prompt()).not.toContain('runs on the Windows side')
  expect(await rowFaults(rig.agent)).toEqual([expect.stringMatching(/dsh-wsl-shell: .*named "read".*`toolName`/)])
  await rig.host.savePatch([])
  await expect.poll(() => rowFaults(rig.agent)).toEqual([])
})

test('an error in our part of the prompt does not end the turn', async () => {
  await using rig = await startRig()
  await rig.host.evaluate(({ ctx }) => void ctx.on('dsh-wsl/inventory', (inventory) => (inventory.distros = 7)))
  await rig.agent.beginTurn()
  await rig.agent.finishTurn()
  expect(rig.host.transcript().tools.map(({ name }) => name)).toContain('wsl')
  expect(await rowFaults(rig.agent)).toEqual([expect.stringMatching(/^✗ Row dsh-wsl-guidance: .*not iterable/)])
})
