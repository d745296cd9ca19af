// @module-tag rootless
import { execFileSync } from 'node:child_process'
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readPackage, repositoryRoot, updateManifest } from '../src/workspace.ts'

const MANIFESTS = globSync('{.,tooling,packages/*,bundles/*}/package.json', { cwd: repositoryRoot })

/** Runs the real Changesets on a copy of the manifests, all at 1.0.0. `versions` has those that moved. */
function release(...changesets: string[]) {
  const root = mkdtempSync(join(tmpdir(), 'dsh-wsl-versions-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const file of [...MANIFESTS, 'pnpm-workspace.yaml', '.changeset/config.json'])
    cpSync(join(repositoryRoot, file), join(root, file))
  const folders = MANIFESTS.map((file) => join(root, dirname(file)))
  for (const folder of folders) updateManifest(folder, { version: '1.0.0' })
  changesets.forEach((header, index) =>
    writeFileSync(join(root, '.changeset', `${index}.md`), `---\n${header}\n---\n\nChange ${index}.\n`),
  )
  execFileSync(process.execPath, [join(repositoryRoot, 'tooling/src/release/version.ts')], { cwd: root, stdio: 'pipe' })
  const moved = folders.map((folder) => readPackage(folder).manifest).filter(({ version }) => version !== '1.0.0')
  return {
    root,
    versions: Object.fromEntries(moved.map(({ name, version }) => [name.replace('@dsh-wsl/', ''), version])),
  }
}

test.each(['core', 'host'])('a change to %s bumps every package that carries it, and is in its changelog', (name) => {
  const { root, versions } = release(`'@dsh-wsl/${name}': patch`)
  const carriers = ['doctor', 'files', 'guidance', 'terminal', 'tool-shell', 'tool-wsl', 'bundle', 'dsh-wsl']
  expect(versions).toEqual(Object.fromEntries(carriers.map((carrier) => [carrier, '1.0.1'])))
  expect(readFileSync(join(root, 'bundles/all/CHANGELOG.md'), 'utf8')).toContain('Change 0.')
})

test('plugins move on their own, and the bundle by the most of them', () => {
  expect(release("'@dsh-wsl/terminal': minor\n'@dsh-wsl/doctor': patch").versions).toEqual({
    terminal: '1.1.0',
    doctor: '1.0.1',
    bundle: '1.1.0',
    'dsh-wsl': '1.1.0',
  })
})

test('a change to the bundle moves no plugin, and an empty changeset nothing', () => {
  expect(release("'@dsh-wsl/bundle': patch", '').versions).toEqual({ bundle: '1.0.1', 'dsh-wsl': '1.0.1' })
})

test('a misspelt package is an error', () => {
  expect(() => release("'@dsh-wsl/cor': patch")).toThrow('names @dsh-wsl/cor,')
})
