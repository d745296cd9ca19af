// The routes that need no registry. tooling/lanes/install has the others.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import {
  expectBundle,
  expectDoctor,
  expectFileTools,
  expectShellTool,
  expectTerminal,
  expectWslTool,
} from '../lanes/install/test/features.ts'
import { freshProfile } from '../lanes/install/test/fresh-profile.ts'
import { pack } from '../src/host/pack.ts'
import { type Rig, startRig } from '../src/rig.ts'
import { bundleFolder, plugins, readPackage, repositoryRoot } from '../src/workspace.ts'

const toolNames = async ({ host }: Rig) => (await host.tools()).map(({ name }) => name)

test.each([
  ["the bundle's tarball", ['@dsh-wsl/bundle'], '@dsh-wsl/bundle/tool-wsl'],
  ["the root's tarball", ['dsh-wsl'], 'dsh-wsl/tool-wsl'],
  ["every plugin's tarball", plugins().map(({ manifest }) => manifest.name), '@dsh-wsl/tool-wsl'],
  ['a file: folder', [`file:${bundleFolder}`], '@dsh-wsl/bundle/tool-wsl'],
])('%s gives every feature', async (_, install, moduleName) => {
  await using rig = await startRig({ install, terminals: true })
  const require = createRequire(join(rig.host.profile, 'package.json'))
  expect(require(`${moduleName}/locale/en.json`).meta.title).toBe('WSL tool')
  await expectTerminal(rig)
  await expectBundle(rig)
})

test.each(['README.md', 'README.zh.md'])('%s gives Desktop an absolute path, and that spec installs', async (page) => {
  const [, folder] = /(?:Desktop|桌面版).*`file:C:\\src\\dsh-wsl\\(.*?)`/.exec(
    readFileSync(join(repositoryRoot, page), 'utf8'),
  )
  await using rig = await startRig({
    install: [`file:${join(repositoryRoot, ...folder.split('\\'))}`],
    terminals: 'off',
  })
  await expectTerminal(rig)
})

test("a linked folder works, and so do the host's own tools beside it", async () => {
  await using profile = await freshProfile()
  await profile.plugin('add', `file:${join(import.meta.dirname, '../terminal-group')}`)
  await profile.plugin('add', bundleFolder)
  await using rig = await profile.boot({ terminals: true })
  expect((await rig.host.call('bash', { command: 'echo stock', description: 'Echo' })).text.trim()).toBe('stock')
  await expectTerminal(rig)
  await expectBundle(rig)
})

test.each([
  ['@dsh-wsl/tool-wsl', expectWslTool],
  ['@dsh-wsl/tool-shell', expectShellTool],
  ['@dsh-wsl/terminal', expectTerminal],
  ['@dsh-wsl/doctor', expectDoctor],
])('%s works alone', async (name, expectFeature) => {
  // Without the tool nothing hands on a `wslPath`, so wsl.exe goes where Windows has it.
  const env: Record<string, string> = {}
  await using rig = await startRig({
    install: [name],
    terminals: name === '@dsh-wsl/terminal',
    env,
    prepare({ root, wslPath }) {
      env.SystemRoot = join(root, 'system-root')
      mkdirSync(join(env.SystemRoot, 'System32'), { recursive: true })
      symlinkSync(wslPath, join(env.SystemRoot, 'System32', 'wsl.exe'))
    },
  })
  await expectFeature(rig)
})

test('@dsh-wsl/files works alone', async () => {
  await using rig = await startRig({ install: ['@dsh-wsl/files'] })
  await expectFileTools(rig)
})

test('@dsh-wsl/guidance loads alone, and has nothing to describe', async () => {
  await using rig = await startRig({ install: ['@dsh-wsl/guidance'] })
  const section = await rig.agent.evaluate(async ({ ctx, agent }) => {
    const { sections } = await ctx.get('systemPrompt').assemble({ agent })
    return sections.find(({ name }) => name === 'dsh-wsl')
  })
  expect(section).toMatchObject({ text: '' })
})

test('the bundle can be removed and added again', async () => {
  const tarball = await pack(readPackage(bundleFolder))
  await using profile = await freshProfile()
  await profile.plugin('add', tarball)
  await profile.plugin('remove', '@dsh-wsl/bundle')
  {
    await using rig = await profile.boot()
    expect(await toolNames(rig)).not.toContain('wsl')
  }
  await profile.plugin('add', tarball)
  await using rig = await profile.boot()
  await expectBundle(rig)
})

test('every row can be disabled and enabled in a running host', async () => {
  const rows = ['tool', 'terminal', 'guidance', 'shell', 'doctor', 'files'].map((name) => `dsh-wsl-${name}`)
  await using rig = await startRig({ terminals: true })
  await expectWslTool(rig)

  for (const id of rows) await rig.host.setRowEnabled(id, false)
  expect((await toolNames(rig)).filter((name) => name === 'wsl' || name === 'shell')).toEqual([])
  expect((await rig.agent.call('terminal_open', { type: 'wsl' })).isError).toBe(true)
  expect(await rig.agent.prompt()).not.toContain('WSL')

  for (const id of rows) await rig.host.setRowEnabled(id, true)
  await expectTerminal(rig)
  await expectBundle(rig)
})
