// The files through which the test, each launch and each distro share state. No launch talks to the test's process,
// so a test may block its event loop on one.
import { appendFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { defaultOptions, type StandInOptions } from './options.ts'

export interface Launch {
  args: string[]
  /** The raw Windows command line, without the program name. */
  commandLine: string
  env: Record<string, string>
  cwd: string
  pid: number
}

export function statePath(root: string, ...parts: string[]): string {
  return join(root, '.state', ...parts)
}

export function distroStatePath(root: string, distro: string, ...parts: string[]): string {
  return statePath(root, 'distros', distro.toLowerCase(), ...parts)
}

/** The distro's own disk, which becomes its `/`. */
export function diskPath(root: string, distro: string, ...parts: string[]): string {
  return join(root, 'distros', distro.toLowerCase(), ...parts)
}

export function drivePath(root: string, letter: string, ...parts: string[]): string {
  return join(root, 'drives', letter.toLowerCase(), ...parts)
}

export function readOptions(root: string): StandInOptions {
  const stored = JSON.parse(readFileSync(statePath(root, 'options.json'), 'utf8')) as Partial<StandInOptions>
  return { ...defaultOptions, ...stored }
}

export function writeOptions(root: string, options: StandInOptions): void {
  writeFileSync(statePath(root, 'options.next'), JSON.stringify(options))
  renameSync(statePath(root, 'options.next'), statePath(root, 'options.json'))
}

export function logLaunch(root: string, launch: Launch): void {
  appendFileSync(statePath(root, 'launches.jsonl'), `${JSON.stringify(launch)}\n`)
}

export function readLaunches(root: string): Launch[] {
  const lines = readIfPresent(statePath(root, 'launches.jsonl'))?.split('\n') ?? []
  return lines.slice(0, -1).map((line) => JSON.parse(line) as Launch)
}

/** Also for files under /proc, which vanish with their process. */
export function readIfPresent(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8')
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw error
  }
}
