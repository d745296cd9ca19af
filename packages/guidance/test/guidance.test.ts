import { startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

const section = async (rig) => (await rig.agent.prompt()).split('\n\n').find((part) => part.includes('through WSL'))

test('the section covers use, paths and refusals in under 200 words', async () => {
  await using rig = await startRig()
  const text = await section(rig)
  expect(text).toMatch(/`wsl` tool[^]*\/mnt\/c[^]*refused/)
  expect(text.split(/\s+/).length).toBeLessThan(200)
})

test('it describes only what is loaded, under its configured name', async () => {
  await using rig = await startRig({ config: { 'dsh-wsl-tool': { toolName: 'linux' } } })
  expect(await section(rig)).toContain('`linux` tool')
  await rig.host.setRowEnabled('dsh-wsl-tool', false)
  expect(await section(rig)).toBeUndefined()
})
