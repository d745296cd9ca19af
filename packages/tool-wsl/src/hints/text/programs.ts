// What well-known programs do with their arguments.
import { posix } from 'node:path'
import type { Step } from './script.ts'

const named = (names: string): ReadonlySet<string> => new Set(names.split(' '))

const PRINTS_FILES = named('cat head tail less more nl tac sed')
const SEARCHES = named('grep egrep rg zcat zgrep diff journalctl jq')
const CHANGES_NOTHING = named(
  'cd pushd popd export set echo printf exit true false : test [ [[ ls find wc sort cut pwd',
)
const INTERPRETERS = named('node python perl ruby bash sh php source .')
const WRITES_ALL = named('touch mkdir rm rmdir tee mv truncate')
const WRITES_LAST = named('cp ln install rsync chmod sed')
const GIT_READS = named('log show diff grep blame status')
const GIT_WRITES = named(
  'add am checkout cherry-pick commit fetch merge mv pull rebase reset restore revert rm stash switch',
)

export const programOf = ({ words: [program = ''] }: Step): string => posix.basename(program)

export const operandsOf = ({ words }: Step): string[] => words.slice(1).filter((word) => !word.startsWith('-'))

function gitCommandOf(step: Step): string | undefined {
  if (programOf(step) !== 'git') return undefined
  return step.words.find((word, at) => at > 0 && !word.startsWith('-') && !/^-[cC]$/.test(step.words[at - 1] ?? ''))
}

const changesInPlace = ({ words }: Step): boolean => words.some((word) => /^(-i|--in-place|-delete|-exec)/.test(word))

export const printsFiles = (step: Step): boolean => PRINTS_FILES.has(programOf(step)) && !changesInPlace(step)

/** Whether the step prints stored text with a prefix on each line, as grep and diff do. */
export function searches(step: Step): boolean {
  return SEARCHES.has(programOf(step)) || GIT_READS.has(gitCommandOf(step) ?? '')
}

export function onlyReads(step: Step): boolean {
  const isHarmless = CHANGES_NOTHING.has(programOf(step)) && !changesInPlace(step)
  return step.outputs.length === 0 && (isHarmless || printsFiles(step) || searches(step))
}

export function writesGitFolder(step: Step): boolean {
  return GIT_WRITES.has(gitCommandOf(step) ?? '') && !step.words.some((word) => /^(-C|list|show)$/.test(word))
}

/** The paths that the step is sure to write. */
export function targetsOf(step: Step): string[] {
  const program = programOf(step)
  const writesLast = WRITES_LAST.has(program) && !printsFiles(step)
  const operands = WRITES_ALL.has(program) ? operandsOf(step) : writesLast ? operandsOf(step).slice(-1) : []
  return [...step.outputs, ...operands]
}

/** The program, and the script if it is an interpreter. */
export function executedBy(step: Step): string[] {
  const runsScript = INTERPRETERS.has(programOf(step).replace(/\d[\d.]*$/, ''))
  const hasInlineCode = step.words.some((word) => /^-[cemp]$/.test(word))
  return [...step.words.slice(0, 1), ...(runsScript && !hasInlineCode ? operandsOf(step).slice(0, 1) : [])]
}
