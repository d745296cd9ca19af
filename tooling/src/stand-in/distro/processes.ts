import { readdirSync } from 'node:fs'
import { readIfPresent } from '../state.ts'
import { relayProgram } from './enter.ts'

export interface DistroProcess {
  /** As this machine sees it. */
  pid: number
  argv: string[]
}

/** Includes processes in nested namespaces, such as a sandbox's. */
export function listProcesses(init: number): DistroProcess[] {
  const parents = new Map<number, number>()
  for (const entry of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    const stat = readIfPresent(`/proc/${entry}/stat`) ?? ''
    const [state, parent] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    if (parent !== undefined && state !== 'Z' && state !== 'X') parents.set(Number(entry), Number(parent))
  }

  // Every member descends from the init, or from an nsenter that was aimed at it.
  const door = ['nsenter', '--target', String(init)].join()
  const inside = new Map<number, boolean>([[init, true]])
  function leadsInside(pid: number | undefined): boolean {
    if (!pid) return false
    const answer = inside.get(pid) ?? (argvOf(pid).slice(0, 3).join() === door || leadsInside(parents.get(pid)))
    inside.set(pid, answer)
    return answer
  }

  return [...parents]
    .filter(([, parent]) => leadsInside(parent))
    .map(([pid]) => ({ pid, argv: argvOf(pid) }))
    .filter(({ argv }) => argv.length > 0 && argv[0] !== relayProgram)
}

function argvOf(pid: number): string[] {
  const line = readIfPresent(`/proc/${pid}/cmdline`)
  if (!line) return []
  // A process that has set its own title may have no final NUL.
  return (line.endsWith('\0') ? line.slice(0, -1) : line).split('\0')
}
