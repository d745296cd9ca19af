import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { expectBundle, expectFileTools, expectWslTool } from './features.ts'
import { freshProfile } from './fresh-profile.ts'
import { copyRepository } from './repository.ts'

test.each([
  ['the plain URL installs the bundle', 'dsh-wsl', '', expectBundle],
  ['#path: installs one plugin', '@dsh-wsl/tool-wsl', 'path:packages/tool-wsl', expectWslTool],
  ['#path: installs the plugin that carries ripgrep', '@dsh-wsl/files', 'path:packages/files', expectFileTools],
])('%s, once its build is approved', async (_, name, path, expectFeatures) => {
  using repository = copyRepository()
  await using profile = await freshProfile()
  const url = `git+${pathToFileURL(repository.folder).href}`
  const spec = path ? `${url}#${path}` : url
  const key = `"${name}@${url}#${repository.git('rev-parse', 'HEAD')}${path && `&${path}`}"`

  await expect(profile.plugin('add', spec)).rejects.toThrow(key)
  appendFileSync(join(profile.folder, 'pnpm-workspace.yaml'), `allowBuilds:\n  ${key}: true\n`)
  await profile.plugin('add', spec)

  await using rig = await profile.boot()
  await expectFeatures(rig)
})
