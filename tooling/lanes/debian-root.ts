// Debian root file systems for the lanes that need another userland than this machine's.
import { execFileSync, spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { repositoryRoot } from '../src/workspace.ts'

export interface DebianRootOptions {
  suite: string
  packages: readonly string[]
  /** Debian's name for it. Default: this machine's. */
  architecture?: string
  /** One of mmdebstrap's. Default: `apt`. Only `extract` works for an architecture that this machine cannot run. */
  variant?: string
}

/** mmdebstrap does not read this machine's apt settings, and a proxy or a caching mirror needs these. */
const INHERITED_SETTINGS = ['Acquire::Check-Valid-Until', 'Acquire::Check-Date', 'Acquire::http', 'Acquire::https']

/** The folder of a root, which is built under `.tools/roots` on first use. Copy it before changing it. Needs root. */
export async function debianRoot(options: DebianRootOptions): Promise<string> {
  const { suite, packages, architecture, variant = 'apt' } = options
  const choices = [
    `--variant=${variant}`,
    `--include=${packages.toSorted().join(',')}`,
    ...(architecture === undefined ? [] : [`--architectures=${architecture}`, '--skip=check/qemu']),
  ]
  const roots = join(repositoryRoot, '.tools', 'roots')
  const folder = join(roots, `${suite}-${createHash('sha256').update(choices.join(' ')).digest('hex').slice(0, 8)}`)
  if (existsSync(folder)) return folder

  mkdirSync(roots, { recursive: true })
  const unfinished = `${folder}.unfinished-${process.pid}`
  const settings = lines('apt-config', ['dump', ...INHERITED_SETTINGS]).map((setting) => `--aptopt=${setting}`)
  const command = ['mmdebstrap', '--mode=root', '--dpkgopt=force-unsafe-io', ...settings, ...choices]
  console.error(`Building a Debian ${suite} root in ${folder}. This takes a few minutes, once.`)
  // In its own mount namespace, so that an interrupted build leaves no /dev or /proc mounted in the folder.
  const child = spawn('unshare', ['--mount', ...command, suite, unfinished, debianMirror()], {
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  await once(child, 'exit')
  if (child.exitCode !== 0) throw new Error(`mmdebstrap could not build ${suite}. What it left is in ${unfinished}.`)
  renameSync(unfinished, folder)
  return folder
}

function debianMirror(): string {
  const [mirror] = lines('apt-get', ['indextargets', '--format', '$(REPO_URI)', 'Label: Debian'])
  if (mirror === undefined) throw new Error('apt knows no Debian mirror. On a Debian machine, run: apt-get update')
  return mirror
}

function lines(program: string, args: string[]): string[] {
  return execFileSync(program, args, { encoding: 'utf8' }).split('\n').filter(Boolean)
}
