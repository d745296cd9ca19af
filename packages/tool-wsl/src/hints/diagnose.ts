import { posix } from 'node:path'
import { call, type Distro } from '@dsh-wsl/core'
import type { WaitedResult } from '../result.ts'
import type { Running } from '../start.ts'
import { explainDenials } from './denials/explain.ts'
import { explainLineEnds, explainWindowsGitdir } from './git.ts'
import { explainReadOnly } from './read-only.ts'
import { type Failure, HINTS, PROBE_MS } from './table.ts'

const MAX_PROGRAMS = 8
/** A bare name at the start of a simple command. One that ends in .exe is meant to be a Windows program. */
const PROGRAM = /(?:^|[;&|(\n])[ \t]*(?:\w+=\S*[ \t]+)*([a-z][\w-]*)(?=[\s;&|)]|$)/gi
const LINUX_FOLDER = /^\/(usr|bin|sbin|snap)(\/|$)/
const MAX_SCANNED_CHARS = 4096

/** Names that were found in Linux, so that an ordinary failure costs no probe. */
const linuxPrograms = new WeakMap<Distro, Set<string>>()

async function findWindowsProgram({ process, distro }: Running, command: string): Promise<string | undefined> {
  const known = linuxPrograms.get(distro) ?? new Set<string>()
  linuxPrograms.set(distro, known)
  const [beforeHereDocument = ''] = command.slice(0, MAX_SCANNED_CHARS).split('<<')
  const inCommand = Array.from(beforeHereDocument.matchAll(PROGRAM), ([, name = '']) => name)
  const names = [...new Set(inCommand)].filter((name) => !known.has(name)).slice(0, MAX_PROGRAMS)
  if (names.length === 0) return undefined

  const folders = (await distro.identity()).environment.get('PATH')?.split(':') ?? []
  const appended = folders.filter((folder) => !LINUX_FOLDER.test(folder)).map((folder) => posix.resolve('/', folder))
  const listing = await process.probe(`${call('command', '-v', ...names)}; :`, PROBE_MS)
  const paths = listing.split('\n').filter(Boolean)
  const fromWindows = paths.filter((path) => appended.includes(posix.dirname(path)))
  for (const path of paths) if (!fromWindows.includes(path)) known.add(posix.basename(path))
  return fromWindows[0]
}

async function firstHint(
  running: Running,
  command: string,
  output: string,
  windowsProgram: string | undefined,
): Promise<string | undefined> {
  const { process, distro } = running
  const failure: Failure = {
    command,
    output,
    isRoot: (await distro.identity()).uid === 0,
    leftBehind: process.leftBehind,
    confirm: async (test) => (await process.probe(`{ ${test}; } >/dev/null && echo yes`, PROBE_MS)) !== '',
    isOnDrive: (path) => distro.paths.isOnDrive(path, AbortSignal.timeout(PROBE_MS)),
    windowsProgram,
  }
  for (const hint of HINTS) {
    const line = await Promise.resolve(hint(failure)).catch(() => undefined)
    if (line) return line
  }
  return undefined
}

const nothing = (): undefined => undefined

/** Finds the denials, hints and notes for a command that has ended. */
export async function diagnose(
  running: Running,
  command: string,
  exitCode: number | null,
  { stdout: { text: stdout }, stderr: { text: stderr } }: Record<'stdout' | 'stderr', { text: string }>,
): Promise<Pick<WaitedResult, 'sandbox' | 'notes'>> {
  const { confinedTo: mode, process } = running
  if (mode && exitCode !== 0 && process.sandbox?.grants?.wereRevoked) {
    return {
      notes: ["[note: the user revoked this workspace's grants, which ended the command]"],
      sandbox: { mode, denied: false },
    }
  }
  const output = `${stdout}\n${stderr}`
  const hasFailed = Boolean(exitCode)
  let search: Promise<string | undefined> | undefined
  const windowsProgram = async (): Promise<string | undefined> =>
    output === '\n' ? undefined : (search ??= findWindowsProgram(running, command).catch(nothing))
  const findHint = async (): Promise<string | undefined> =>
    (await explainWindowsGitdir(running, output)) ??
    (await explainLineEnds(running, command, stdout)) ??
    (hasFailed ? firstHint(running, command, output, await windowsProgram()) : undefined)

  const explanation = await explainReadOnly(running, command, output)
  const outcome = { command, stdout, stderr, hasFailed, findWindowsProgram: windowsProgram }
  const advice = explanation ? [] : await explainDenials(running, outcome).catch(() => [])
  const denied = advice.length > 0
  const hint = explanation || denied ? undefined : await findHint().catch(nothing)
  const notes = explanation ? [explanation] : hint ? [`[hint: ${hint}]`] : []
  if (process.environmentFailure !== undefined) {
    notes.push(`[note: ${process.environmentFailure.en}, so the command had only WSL's base environment]`)
  }
  return { notes, ...(mode && { sandbox: { mode, denied, ...(denied && { advice }) } }) }
}
