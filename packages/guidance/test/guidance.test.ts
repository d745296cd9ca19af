// @module-tag both-hosts
// @module-tag real-wsl
import { startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

const section = async (agent) => (await agent.prompt()).split('\n\n').find((part) => part.includes('through WSL'))

const NO_FILES = [{ id: 'dsh-wsl-files', disabled: true }]
const IN_DISTRO = '\\\\wsl.localhost\\Ubuntu\\srv'

const announceFileTools = (agent, fileTools) =>
  agent.evaluate(
    ({ ctx }, fileTools) => void ctx.on('dsh-wsl/inventory', (all) => (all.fileTools = fileTools)),
    fileTools,
  )

test(
  'with everything loaded it covers use, distros, paths and refusals in under 200 words',
  { tags: ['stand-in'] },
  async () => {
    const distros = ['docker-desktop', 'Ubuntu', 'Debian', 'kali-linux'].map((name) => ({ name }))
    await using rig = await startRig({
      terminals: true,
      wsl: { distros },
      config: { 'dsh-wsl-tool': { distro: 'debian' } },
    })
    await expect
      .poll(() => section(rig.agent), { timeout: 5000 })
      .toMatch(/Distros: Debian \(default\), Ubuntu, kali-linux\.[^]*wsl-kali/)
    const text = await section(rig.agent)
    expect(text).toMatch(/`wsl` tool[^]*`terminal_open`[^]*`shell` tool[^]*\/mnt\/c[^]*sandbox[^]*refused/)
    expect(text.split(/\s+/).length).toBeLessThan(200)
  },
)

test('it warns of drives only in a workspace on one', async () => {
  await using rig = await startRig()
  expect((await section(rig.agent)).match(/file-watch/g)).toHaveLength(1)
  expect(await section(await rig.host.agent({ workspace: '\\\\wsl$\\Ubuntu\\srv' }))).not.toContain('file-watch')
})

test('it describes only what is loaded, under its configured name', async () => {
  await using rig = await startRig({ config: { 'dsh-wsl-tool': { toolName: 'linux' } }, patch: NO_FILES })
  expect(await section(rig.agent)).toContain('`linux` tool')
  await rig.host.setRowEnabled('dsh-wsl-shell', false)
  expect(await section(rig.agent)).not.toMatch(/`shell`|terminal/)
  await rig.host.setRowEnabled('dsh-wsl-tool', false)
  expect(await section(rig.agent)).toBeUndefined()
})

test('it sends file work to the file tools only while they are served', async () => {
  await using rig = await startRig({ patch: NO_FILES })
  const unserved = await section(rig.agent)
  expect(unserved).toContain(
    'can read /x as \\\\wsl.localhost\\<distro>\\x, but files in a distro must be changed through the `wsl` tool.',
  )
  expect(unserved).not.toContain('Prefer them')

  await announceFileTools(rig.agent, {})
  expect(await section(rig.agent)).toMatch(
    /file tools take Linux paths too: \/x, ~\/x, \/mnt\/c\/x .*\/tmp\. Prefer them/,
  )
  expect(await section(rig.agent)).not.toContain('must be changed')

  await announceFileTools(rig.agent, { problem: 'the host has changed' })
  expect(await section(rig.agent)).toBe(unserved)
})

test('with no way to run a command, it describes the file tools alone', async () => {
  await using rig = await startRig({ install: ['@dsh-wsl/guidance'] })
  await announceFileTools(rig.agent, {})
  expect(await section(rig.agent)).toMatch(/^Your file tools take Linux paths too.*searching\.$/)
  const confined = await rig.host.agent({ workspace: IN_DISTRO, mode: 'workspace-write' })
  expect(await section(confined)).toMatch(/cannot start in this sandbox mode\.$/)
  await announceFileTools(rig.agent, { problem: 'the host has changed' })
  expect(await section(rig.agent)).toBeUndefined()
})

test('it warns that the Windows shell cannot start only in a distro, under workspace-write', async () => {
  await using rig = await startRig({ mode: 'workspace-write' })
  const agent = await rig.host.agent({ workspace: IN_DISTRO })
  expect(await section(agent)).toMatch(/Windows shell tools cannot start.*: use the `wsl` tool\./)
  expect(await section(rig.agent)).not.toContain('cannot start')
  for (const mode of ['read-only', 'danger-full-access']) {
    await agent.setMode(mode)
    expect(await section(agent)).not.toContain('cannot start')
  }
})

test('with terminals but no tool, it names a terminal as the way in', { tags: ['stand-in'] }, async () => {
  const patch = [...NO_FILES, { id: 'dsh-wsl-tool', disabled: true }]
  await using rig = await startRig({ terminals: true, patch, workspace: IN_DISTRO, mode: 'workspace-write' })
  expect(await section(rig.agent)).toMatch(/use a WSL terminal\.[^]*changed through a WSL terminal\./)
})

test(
  "the section and the tool's description together take at most 1,700 characters",
  { tags: ['stand-in'] },
  async () => {
    await using rig = await startRig({ terminals: true, mode: 'workspace-write' })
    await expect.poll(() => section(rig.agent)).toContain('wsl-ubuntu')
    const { description } = (await rig.host.tools()).find(({ name }) => name === 'wsl')
    expect(description.length + (await section(rig.agent)).length).toBeLessThanOrEqual(1700)
  },
)
