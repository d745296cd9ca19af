import type { Bilingual } from '../common/bilingual.ts'
import type { Question } from './requests.ts'

export type Ask = <T>(question: Question<T>) => Promise<T>

/** `no-pipes`: the FIFOs could not be made. `no-starter`: the sandbox or bash did not start. */
export interface StartFailure {
  reason: 'no-pipes' | 'no-starter'
  complaint: Bilingual
}

/** How one supervisor puts its starter into a sandbox. */
export interface SandboxLaunch {
  holderPid: number
  bwrap: string
  options: readonly string[]
  /** The seccomp program. */
  filter: Buffer
  /** Socket files to cover. */
  masks: readonly string[]
  /** Files to replace by copies that belong to the user. */
  ownedCopies: readonly string[]
  /** Looks at the sandbox from outside before any of the user's code runs in it, and gives what is wrong. */
  findFault(starterPid: number): Promise<Bilingual | undefined>
}

export interface SandboxSpec {
  /** Called for each supervisor, with the means to ask its worker. */
  prepare(ask: Ask): Promise<SandboxLaunch | StartFailure>
}

/** How to make a shell. Two commands share a supervisor only if they have the same recipe object. */
export interface Recipe {
  /** Bash that each shell runs before its command is known. */
  setup: string
  sandbox?: SandboxSpec | undefined
  /** More commands will follow, so a worker prepares the next shell after each. */
  recurring: boolean
}
