import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dump, load } from 'js-yaml'
import { readPackage, repositoryRoot } from '../workspace.ts'

export type Bump = 'none' | 'patch' | 'minor' | 'major'
/** Package name to its bump. */
export type Bumps = Readonly<Record<string, Bump>>

export interface Changeset {
  readonly file: string
  readonly bumps: Bumps
  readonly summary: string
}

export function pendingChangesets(root: string): Changeset[] {
  const folder = join(root, '.changeset')
  return readdirSync(folder)
    .filter((name) => name.endsWith('.md') && name !== 'README.md')
    .map((name) => readChangeset(join(folder, name)))
}

export function writeChangeset({ file, bumps, summary }: Changeset): void {
  writeFileSync(file, `---\n${dump(bumps)}---\n\n${summary}\n`)
}

export function runChangesets(root: string, command: string): void {
  const folder = join(repositoryRoot, 'node_modules', '@changesets', 'cli')
  const { bin } = readPackage(folder).manifest as unknown as { bin: { changeset: string } }
  execFileSync(process.execPath, [join(folder, bin.changeset), command], { cwd: root, stdio: 'inherit' })
}

function readChangeset(file: string): Changeset {
  const [, header, summary = ''] = /^\s*---([^]*?)\n---([^]*)$/.exec(readFileSync(file, 'utf8')) ?? []
  if (header === undefined) throw new Error(`${file} does not start with a list of packages between two --- lines.`)
  return { file, bumps: header.trim() === '' ? {} : (load(header) as Bumps), summary: summary.trim() }
}
