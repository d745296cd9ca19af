import { globSync, readFileSync } from 'node:fs'
import { join, normalize } from 'node:path'
import { describe, expect, test } from 'vitest'
import { pack } from '../src/host/pack.ts'
import { faultsInTarball, readTarball } from '../src/release/tarball.ts'
import { installablePackages, repositoryRoot } from '../src/workspace.ts'

describe.each(installablePackages().map((item) => [item.manifest.name, item] as const))('%s', (_, item) => {
  test('packs what the host and a user need', async () => {
    const files = readTarball(await pack(item))
    const { dsh, engines, icon } = JSON.parse(files['package.json'])
    expect(engines.dsh).toBe('>=0.1.0-rc.8 <0.3.0-0')
    expect(files[normalize(dsh.bundle.patch)]).toContain(item.manifest.name)
    expect(files[normalize(icon)]).toContain('<svg')
    expect(JSON.parse(files['dist/locale/en.json']).meta.description).toMatch(/^[ -~]+$/)
    expect(JSON.parse(files['dist/locale/zh.json']).meta.description).toMatch(/\p{Script=Han}/u)
    expect(Object.keys(files)).toContainEqual(expect.stringMatching(/index\.d\.ts$/))
    expect(files['README.md']).toContain('dsh plugin')
    expect(files['LICENSE']).toContain('MIT License')
    expect(files['dist/NOTICES.txt']).toContain(files['LICENSE'].trim())
    expect(files['dist/NOTICES.txt']).toContain(
      readFileSync(join(repositoryRoot, 'node_modules/zod/LICENSE'), 'utf8').trim(),
    )
  })

  test('passes publint and the check of its files', async () => {
    expect(await faultsInTarball(await pack(item))).toEqual([])
  })

  test('builds for a git install with commands that mean the same to cmd.exe', () => {
    const { prepack, build, 'build:root': buildRoot = build } = item.manifest.scripts
    for (const command of [prepack, build, buildRoot].flatMap((script) => script.split(' && '))) {
      expect(command).toMatch(/^(node|pnpm)( [\w@./:-]+)+$/)
    }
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
