import type { Evidence, PathFacts, Service, UserProcess } from '@dsh-wsl/core'
import type { Complaint } from '../text/complaints.ts'
import { absolute, barePaths, expandHome } from '../text/paths.ts'
import { executedBy, operandsOf, programOf, targetsOf } from '../text/programs.ts'
import type { Step } from '../text/script.ts'

/** The absolute paths in a script, grouped by how it uses them. */
interface ScriptPaths {
  /** Where it starts, and then each folder that it changes to. */
  directories: string[]
  written: string[]
  executed: string[]
  /** Every other word that looks like a path, except those that are executed. */
  mentioned: string[]
}

/** What is known of a confined command that may have been denied something. */
export interface Case {
  process: UserProcess
  evidence: Evidence
  steps: Step[]
  paths: ScriptPaths
  complaints: Complaint[]
  stderr: string
  hasFailed: boolean
  isSilent: boolean
  /** The first program in the command that comes from the Windows part of the PATH. */
  findWindowsProgram(this: void): Promise<string | undefined>
}

/** One thing that the sandbox blocked. */
export type Denial =
  | { kind: 'write'; facts: PathFacts; line: string }
  | { kind: 'git'; path: string }
  | { kind: 'service'; service: Service }
  | { kind: 'socket'; facts: PathFacts }
  /** No grant helps. `cause` is a clause for the model. */
  | { kind: 'unconfined' | 'root'; cause: string }

const MAX_PATHS = 24

export function pathsInScript(steps: readonly Step[], start: string, home: string): ScriptPaths {
  const paths: ScriptPaths = { directories: [start], written: [], executed: [], mentioned: [] }
  for (const step of steps) {
    const directory = paths.directories.at(-1) ?? start
    const resolve = (words: readonly string[]): string[] =>
      words.flatMap((word) => absolute(expandHome(word, home), directory) ?? [])
    const executed = resolve(executedBy(step))
    const mentioned = step.words.slice(0, 100).flatMap((word) => {
      const text = expandHome(word, home)
      return text.startsWith('/') ? [text] : barePaths(text)
    })
    paths.executed.push(...executed)
    paths.written.push(...resolve(targetsOf(step)))
    paths.mentioned.push(...resolve(mentioned).filter((path) => !executed.includes(path)))
    if (/^(cd|pushd)$/.test(programOf(step))) paths.directories.push(...resolve([operandsOf(step)[0] ?? '~']))
  }
  return paths
}

/** Looks up the first `MAX_PATHS` paths outside the sandbox, in one request. */
export async function inspect({ evidence }: Pick<Case, 'evidence'>, paths: string[]): Promise<Map<string, PathFacts>> {
  const chosen = [...new Set(paths)].slice(0, MAX_PATHS)
  return new Map((await evidence.inspect(chosen)).map((facts, at) => [chosen[at] ?? '', facts]))
}
