import { execFileSync } from 'node:child_process'
import { globSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { pack } from '../src/host/pack.ts'
import { startHost } from '../src/host/start-host.ts'
import { installablePackages } from '../src/workspace.ts'

describe.each(installablePackages().map((item) => [item.manifest.name, item] as const))('%s', (_, item) => {
  test('packs its patch, texts, icon, types and licence, and no source', async () => {
    const files = execFileSync('tar', ['-tzf', await pack(item)], { encoding: 'utf8' }).split('\n')
    const expected = ['LICENSE', 'dist/cordis.patch.yml', 'dist/icon.svg', 'dist/locale/en.json', 'dist/locale/zh.json']
    expect(files).toEqual(expect.arrayContaining(expected.map((file) => `package/${file}`)))
    expect(files).toContainEqual(expect.stringMatching(/index\.d\.ts$/))
    expect(files).not.toContainEqual(expect.stringContaining('/src/'))
  })

  test("has types that need only the host's packages", () => {
    const dist = join(item.folder, 'dist')
    for (const file of globSync('**/*.d.ts', { cwd: dist })) {
      expect(readFileSync(join(dist, file), 'utf8')).not.toMatch(
        /(from |import |require\()['"](?!@deepseek-ai\/|node:)/,
      )
    }
  })

  test('has no dependency, and imports no package but its peers', () => {
    const dist = join(item.folder, 'dist')
    const imports = globSync('**/*.js', { cwd: dist })
      .flatMap((file) => [...readFileSync(join(dist, file), 'utf8').matchAll(/^import (?:.* from )?['"](.+)['"]/gm)])
      .map((match) => match[1])
      .filter((specifier) => !/^(node:|\.)/.test(specifier))
    expect(item.manifest.dependencies).toBeUndefined()
    expect(Object.keys(item.manifest.peerDependencies ?? {})).toEqual(expect.arrayContaining(imports))
  })
})

test.each([
  [['@dsh-wsl/bundle'], '@dsh-wsl/bundle/tool-wsl'],
  [['dsh-wsl'], 'dsh-wsl/tool-wsl'],
  [['@dsh-wsl/tool-wsl', '@dsh-wsl/guidance'], '@dsh-wsl/tool-wsl'],
])('installing %j gives the wsl tool', async (install, moduleName) => {
  const host = await startHost({ install, wslPath: '/nonexistent/wsl.exe' })
  onTestFinished(() => host.stop())
  expect((await host.tools()).map(({ name }) => name)).toContain('wsl')
  const require = createRequire(join(host.profile, 'package.json'))
  expect(require(`${moduleName}/locale/en.json`).meta.title).toBe('WSL tool')
})
