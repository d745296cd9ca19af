import { execFile } from 'node:child_process'
import { appendFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { publishedPackages, readPackage, repositoryRoot } from '../../../src/workspace.ts'
import { expectBundle, expectWslTool } from './features.ts'
import { freshProfile } from './fresh-profile.ts'
import { copyRepository } from './repository.ts'
import { startVerdaccio } from './verdaccio.ts'

test('a release reaches the registry once, is tagged, and installs by name', async () => {
  using repository = copyRepository()
  await using registry = await startVerdaccio()
  const { folder } = repository
  mkdirSync(join(folder, '.tools'))
  symlinkSync(join(repositoryRoot, '.tools', 'pnpm'), join(folder, '.tools', 'pnpm'))
  writeFileSync(join(folder, '.npmrc'), registry.login)
  const env = { ...process.env, GITHUB_SERVER_URL: 'https://git.invalid', GITHUB_REPOSITORY: 'owner/name' }
  const task = (...args: string[]) =>
    promisify(execFile)(process.execPath, ['scripts/run.mjs', ...args], { cwd: folder, env })
  const publish = () => task('release:publish', '--registry', registry.url)
  const served = (name: string) => fetch(registry.url + name)

  // So that there is something to release, whatever the checkout has pending.
  writeFileSync(join(folder, '.changeset', 'rehearsal.md'), "---\n'@dsh-wsl/core': patch\n---\n\nRehearsal.\n")
  await expect(publish()).rejects.toThrow('Changesets are pending')
  await task('release:version')
  const released = publishedPackages().map((item) => readPackage(item.folder.replace(repositoryRoot, folder)).manifest)

  // The bundle is checked last, so this shows that no package goes out before all have passed.
  const readme = join(folder, 'bundles', 'all', 'README.md')
  const clean = readFileSync(readme)
  appendFileSync(readme, '/home/someone/notes')
  await expect(publish()).rejects.toThrow('README.md holds a personal path')
  for (const { name } of released) expect((await served(name)).status).toBe(404)
  writeFileSync(readme, clean)

  await publish()
  for (const { name, version } of released) {
    const { versions } = await (await served(name)).json()
    expect(Object.keys(versions)).toEqual([version])
    expect(versions[version].repository.url).toBe('git+https://git.invalid/owner/name.git')
  }
  expect(repository.git('tag').split('\n')).toEqual(released.map(({ name, version }) => `${name}@${version}`).sort())
  expect((await publish()).stdout.match(/is up to date/g)).toHaveLength(released.length)
  expect(readdirSync(join(folder, '.tools', 'release'))).toHaveLength(released.length)

  for (const [name, expectFeatures] of [
    ['@dsh-wsl/bundle', expectBundle],
    ['@dsh-wsl/tool-wsl', expectWslTool],
  ] as const) {
    await using profile = await freshProfile()
    await profile.plugin('add', name, `--registry=${registry.url}`)
    await using rig = await profile.boot()
    await expectFeatures(rig)
  }
})
