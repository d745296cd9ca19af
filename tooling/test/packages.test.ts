// @module-tag rootless
import { execFileSync } from 'node:child_process'
import { globSync, readFileSync } from 'node:fs'
import { join, normalize } from 'node:path'
import { describe, expect, test } from 'vitest'
import { pack } from '../src/host/pack.ts'
import { faultsInTarball, readTarball } from '../src/release/tarball.ts'
import { installablePackages, repositoryRoot } from '../src/workspace.ts'

const RIPGREP_FOLDERS = {
  '@dsh-wsl/files': 'dist/ripgrep',
  '@dsh-wsl/bundle': 'dist/files/ripgrep',
  'dsh-wsl': 'dist/files/ripgrep',
}
const IMPORT = /(?:^import (?:.* from )?|\bimport\()['"]([^'"]+)['"]/gm
const ELF_MACHINES = { aarch64: 183, x86_64: 62 }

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

  test('carries ripgrep and its licence if, and only if, it has the files plugin', async () => {
    const tarball = await pack(item)
    const files = readTarball(tarball)
    const folder = RIPGREP_FOLDERS[item.manifest.name]
    const machines = folder === undefined ? [] : Object.keys(ELF_MACHINES)
    expect(Object.keys(files).filter((path) => path.endsWith('/rg'))).toHaveLength(machines.length)
    for (const credit of ['Microsoft Corporation', 'Andrew Gallant'])
      expect(files['dist/NOTICES.txt'].includes(credit)).toBe(folder !== undefined)
    for (const machine of machines) {
      const tar = (flags) =>
        execFileSync('tar', [flags, tarball, `package/${folder}/${machine}/rg`], { maxBuffer: 2 ** 24 })
      expect(tar('-tvzf').toString()).toMatch(/^-rwxr-xr-x/)
      expect(tar('-xOzf').readUInt16LE(18)).toBe(ELF_MACHINES[machine])
    }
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
      .flatMap((file) => [...readFileSync(join(dist, file), 'utf8').matchAll(IMPORT)])
      .map((match) => match[1])
      .filter((specifier) => !/^(node:|\.)/.test(specifier))
    expect(item.manifest.dependencies).toBeUndefined()
    expect(Object.keys(item.manifest.peerDependencies ?? {})).toEqual(expect.arrayContaining(imports))
  })
})
