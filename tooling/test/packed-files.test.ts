// @module-tag rootless
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { faultsInTarball } from '../src/release/tarball.ts'
import { repositoryRoot } from '../src/workspace.ts'

const MANIFEST = { name: 'sample', version: '1.0.0', type: 'module', exports: './dist/index.js' }

function faultsWith(files: Record<string, string>): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-wsl-sample-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const all = { 'package.json': JSON.stringify(MANIFEST), 'dist/index.js': 'export {}', ...files }
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, 'package', path)), { recursive: true })
    writeFileSync(join(folder, 'package', path), text)
  }
  execFileSync('tar', ['-czf', 'sample.tgz', 'package'], { cwd: folder })
  return faultsInTarball(join(folder, 'sample.tgz'))
}

test("the examples' paths pass", async () => {
  expect(await faultsWith({ 'README.md': '/home/me C:\\Users\\me /home/<user>' })).toEqual([])
})

test.each([
  ['a secret', `npm_${'a'.repeat(36)}`],
  ['a secret', `ghp_${'a'.repeat(36)}`],
  ['a secret', `sk-${'a'.repeat(32)}`],
  ['a secret', ['-----BEGIN', 'OPENSSH PRIVATE KEY-----'].join(' ')],
  ['a secret', `apiKey: '${'a'.repeat(20)}'`],
  ['a secret', 'https://name:word@git.invalid/'],
  ['a personal path', '/home/someone/src'],
  ['a personal path', 'C:\\\\Users\\\\某人\\\\src'],
  ['a personal path', join(repositoryRoot, 'packages')],
  ['a workspace: range', '"@dsh-wsl/core": "workspace:*"'],
])('%s is found (%#)', async (what, text) => {
  expect(await faultsWith({ 'dist/index.js': `export {} // ${text}` })).toEqual([`dist/index.js holds ${what}`])
})

test.each(['.env', 'src/index.ts', 'dist/index.js.map', 'dist/notes.txt'])('%s is a stray file', async (path) => {
  expect(await faultsWith({ [path]: '' })).toEqual([`${path} is a stray file`])
})

test('a ripgrep binary passes only in its own place, and nothing else passes there', async () => {
  const binary = '\x7fELF /home/builder/.cargo'
  expect(await faultsWith({ 'dist/ripgrep/x86_64/rg': binary, 'dist/files/ripgrep/aarch64/rg': binary })).toEqual([])
  expect(await faultsWith({ 'dist/rg': binary })).toEqual(['dist/rg is a stray file', 'dist/rg holds a personal path'])
  expect(await faultsWith({ 'dist/ripgrep/x86_64/rg': '' })).toEqual(['dist/ripgrep/x86_64/rg is a stray file'])
})

test("publint's findings count", async () => {
  const manifest = JSON.stringify({ ...MANIFEST, exports: './dist/missing.js' })
  expect(await faultsWith({ 'package.json': manifest })).toEqual([expect.stringMatching(/^publint: .*missing\.js/)])
})
