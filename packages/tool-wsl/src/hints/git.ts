// Hints for a checkout that Git for Windows made.
import { posix } from 'node:path'
import { call, type Distro, parseHostPath, quote } from '@dsh-wsl/core'
import type { Running } from '../start.ts'
import { PROBE_MS } from './table.ts'

const ON_DRIVE = /^(\/\w+)?\/[a-z](\/|$)/
/** As `git status`, `git status -s` and `git diff` list a changed file. */
const CHANGED = /^(?:\tmodified: +| M |\+\+\+ b\/)([^\0\n]+)$/gm
const MAX_FILES = 20
/** git takes the drive letter for a relative path. */
const WINDOWS_GITDIR = /not a git repository: (\/[^\n]{0,1000}?)\/([A-Za-z]:[/\\][^\n]{1,1000})/

/** Directories whose changes turned out not to be line ends, so that they are not checked again. */
const cleared = new WeakMap<Distro, Set<string>>()

/** Git for Windows has `core.autocrlf` in its system settings, which git in Linux does not read. */
export async function explainLineEnds(
  { process, distro, directory }: Running,
  command: string,
  stdout: string,
): Promise<string | undefined> {
  const known = cleared.get(distro) ?? new Set()
  if (!ON_DRIVE.test(directory) || known.has(directory) || !command.includes('git ')) return undefined
  const files = Array.from(stdout.matchAll(CHANGED), ([, file = '']) => file).slice(0, MAX_FILES)
  if (files.length < 2) return undefined
  const listing = await process.probe(
    `git config core.autocrlf; ${call('git', 'ls-files', '--eol', '--', ...files)}`,
    PROBE_MS,
  )
  const converted = listing.match(/^i\/lf +w\/crlf +attr\/ /gm) ?? []
  if (converted.length * 2 > files.length && !/^(true|input)\n/.test(listing)) {
    return 'these files have CRLF line ends from a checkout by Git for Windows, so git in Linux sees every line as changed and would commit the CRLF. Run `git config core.autocrlf true` before you stage anything'
  }
  cleared.set(distro, known.add(directory))
  return undefined
}

export async function explainWindowsGitdir({ distro }: Running, output: string): Promise<string | undefined> {
  const [, checkout, named] = WINDOWS_GITDIR.exec(output) ?? []
  if (checkout === undefined || named === undefined) return undefined
  const folder = await distro.paths.find(parseHostPath(named.trim()), AbortSignal.timeout(PROBE_MS))
  if (folder === undefined) return undefined
  const isSameDrive = ON_DRIVE.exec(folder)?.[0] === ON_DRIVE.exec(checkout)?.[0]
  const cause = 'this worktree was made by Git for Windows, and its .git file holds a Windows path'
  return isSameDrive
    ? `${cause}. A relative one works on both sides: \`echo ${quote(`gitdir: ${posix.relative(checkout, folder)}`)} > ${quote(`${checkout}/.git`)}\``
    : `${cause}. Run git with \`GIT_DIR=${quote(folder)} GIT_WORK_TREE=${quote(checkout)}\``
}
