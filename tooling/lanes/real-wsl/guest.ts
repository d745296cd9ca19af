import { execFile, execFileSync } from 'node:child_process'
import type { RunResult } from '../../src/stand-in/index.ts'
import { requireOptIn } from './setting.ts'

/** The names that the host-level tests expect. The first is WSL's default. */
export const DISTROS = ['Ubuntu', 'Debian'] as const
const DEADLINE_MS = 120_000

export interface GuestCall {
  readonly distro?: string | undefined
  readonly user?: string | undefined
  /** The script's `$@`. */
  readonly args?: readonly string[]
}

/** Runs the tests' own bash scripts through wsl.exe, in the user's home. */
export interface Guest {
  /** Those of `DISTROS` that are installed. */
  readonly distros: readonly string[]
  /** Whom a script runs as, unless its call names a user. */
  readonly defaultUser: string
  run(script: string, call?: GuestCall): Promise<RunResult>
  /** Returns stdout, and throws unless the script succeeds. */
  runSync(script: string, call?: GuestCall & { readonly input?: string | Uint8Array }): string
  terminate(distro: string): void
}

export function createGuest(wslPath: string, defaultUser = 'dev'): Guest {
  requireOptIn()
  const env = { ...process.env, WSL_UTF8: '1', WSLENV: '', WSL_DISABLE_WARNINGS: '1' }
  const options = { env, encoding: 'utf8', timeout: DEADLINE_MS, windowsHide: true } as const

  function launch(script: string, { distro = DISTROS[0], user = defaultUser, args = [] }: GuestCall = {}): string[] {
    return [
      '-d',
      distro,
      '-u',
      user,
      '--cd',
      '/',
      '--exec',
      '/bin/bash',
      '--norc',
      '-c',
      `cd 2>/dev/null; ${script}`,
      'bash',
      ...args,
    ]
  }

  function wslSync(args: string[], input: string | Uint8Array = ''): string {
    try {
      return execFileSync(wslPath, args, { ...options, input, stdio: 'pipe' })
    } catch (error) {
      // wsl.exe explains its own failures on stdout.
      const { stdout, stderr, code, status } = error as Partial<RunResult> & { code?: string }
      throw new Error(`${wslPath} failed (${code ?? status}): ${stderr ?? ''}${stdout ?? ''}`, { cause: error })
    }
  }

  const installed = wslSync(['--list', '--quiet']).split(/\s+/)
  return {
    distros: DISTROS.filter((name) => installed.includes(name)),
    defaultUser,
    run: (script, call) =>
      new Promise((resolve) => {
        const child = execFile(wslPath, launch(script, call), options, (_, stdout, stderr) =>
          resolve({ stdout, stderr, status: child.exitCode }),
        )
        child.stdin?.end()
      }),
    runSync: (script, call) => wslSync(launch(script, call), call?.input),
    terminate: (distro) => void wslSync(['--terminate', distro]),
  }
}

export function hasBubblewrap(guest: Guest): boolean {
  return guest.runSync('command -v bwrap || true') !== ''
}
