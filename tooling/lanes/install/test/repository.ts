import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { repositoryRoot } from '../../../src/workspace.ts'

export interface Repository extends Disposable {
  readonly folder: string
  git(...args: string[]): string
}

/** A new git repository with one commit: the working tree's files that git does not ignore, so nothing built. */
export function copyRepository(): Repository {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-wsl-repository-'))
  const git = (...args: string[]): string => execFileSync('git', args, { cwd: folder, encoding: 'utf8' }).trim()
  const listing = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard'], { cwd: repositoryRoot })
  for (const file of listing.toString().split('\0')) {
    if (file !== '' && existsSync(join(repositoryRoot, file))) cpSync(join(repositoryRoot, file), join(folder, file))
  }
  git('init', '--quiet', '--initial-branch=main')
  const settings = {
    'user.name': 'test',
    'user.email': 'test@localhost',
    'commit.gpgSign': 'false',
    'tag.gpgSign': 'false',
  }
  for (const [key, value] of Object.entries(settings)) git('config', key, value)
  git('add', '--all')
  git('commit', '--quiet', '--message=Copy')
  return { folder, git, [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }) }
}
