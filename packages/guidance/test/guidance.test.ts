import { startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

const section = async (agent) => (await agent.prompt()).split('\n\n').find((part) => part.includes('through WSL'))

test('with everything loaded it covers use, distros, paths and refusals in under 200 words', async () => {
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
})

test('it warns of drives only in a workspace on one', async () => {
  await using rig = await startRig()
  expect((await section(rig.agent)).match(/file-watch/g)).toHaveLength(1)
  expect(await section(await rig.host.agent({ workspace: '\\\\wsl$\\Ubuntu\\srv' }))).not.toContain('file-watch')
})

test('it describes only what is loaded, under its configured name', async () => {
  await using rig = await startRig({ config: { 'dsh-wsl-tool': { toolName: 'linux' } } })
  expect(await section(rig.agent)).toContain('`linux` tool')
  await rig.host.setRowEnabled('dsh-wsl-shell', false)
  expect(await section(rig.agent)).not.toMatch(/`shell`|terminal/)
  await rig.host.setRowEnabled('dsh-wsl-tool', false)
  expect(await section(rig.agent)).toBeUndefined()
})
