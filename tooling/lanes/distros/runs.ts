import type { UserlandName } from './userlands.ts'

export interface Run {
  userland: UserlandName
  /** `distros` includes `smoke`. */
  tag: 'smoke' | 'distros'
  loginShell?: string
  /** Also runs this lane's own tests, which choose their userlands themselves. */
  hasOwnTests?: boolean
}

export const RUNS: Readonly<Record<string, Run>> = {
  'ubuntu-26.04': { userland: 'ubuntu-26.04', tag: 'distros', hasOwnTests: true },
  'ubuntu-22.04': { userland: 'ubuntu-22.04', tag: 'distros' },
  'ubuntu-20.04': { userland: 'ubuntu-20.04', tag: 'smoke' },
  fedora: { userland: 'fedora', tag: 'smoke' },
  alpine: { userland: 'alpine', tag: 'distros' },
  zsh: { userland: 'ubuntu-26.04', tag: 'smoke', loginShell: '/usr/bin/zsh' },
  fish: { userland: 'ubuntu-26.04', tag: 'smoke', loginShell: '/usr/bin/fish' },
  smoke: { userland: 'ubuntu-26.04', tag: 'smoke', hasOwnTests: true },
}

export function runNamed(name: string | undefined = ''): Run {
  const run = RUNS[name]
  if (run === undefined)
    throw new Error(`There is no run named "${name}". Use one of: ${Object.keys(RUNS).join(', ')}.`)
  return run
}
