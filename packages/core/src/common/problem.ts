import { type Bilingual, verbatim } from './bilingual.ts'

export interface Remedy {
  /** Who can apply it. */
  by: 'agent' | 'user'
  /** An instruction that starts with its verb, in lower case, and has no full stop: "install a distro". */
  action: Bilingual
  /** A condition: "if it fails again". */
  when?: Bilingual
}

/** What went wrong and how to fix it, as data, so that it can be worded for the agent or for the user. */
export interface Problem {
  /** One or more sentences, without the last full stop. */
  cause: Bilingual
  remedies: readonly Remedy[]
}

const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** The agent is told to ask the user for what only the user can do. The user can apply every remedy. */
function inEnglish({ cause, remedies }: Problem, reader: Remedy['by']): string {
  const sentences = remedies.map(({ by, action, when }) => {
    const instruction = by === 'user' && reader === 'agent' ? `ask the user to ${action.en}` : action.en
    return capitalize(when === undefined ? instruction : `${when.en}, ${instruction}`)
  })
  return `${[cause.en, ...sentences].join('. ')}.`
}

function inChinese({ cause, remedies }: Problem): string {
  const sentences = remedies.map(({ action, when }) => `${when === undefined ? '' : `${when.zh}，`}请${action.zh}`)
  return `${[cause.zh, ...sentences].join('。')}。`
}

/** Its message is worded for the agent. */
export class WslError extends Error {
  readonly problem: Problem

  constructor(cause: Bilingual, remedies: readonly Remedy[], options?: ErrorOptions) {
    super(inEnglish({ cause, remedies }, 'agent'), options)
    this.problem = { cause, remedies }
  }
}

/**
 * Words an error for the user. It avoids `instanceof`, since the error may come from another package's copy of core.
 */
export function describeError(error: unknown): Bilingual {
  if (!(error instanceof Error)) return verbatim(String(error))
  if (!('problem' in error)) return verbatim(error.message)
  const problem = error.problem as Problem
  return { en: inEnglish(problem, 'user'), zh: inChinese(problem) }
}

export const TRY_ONCE_MORE: Remedy = { by: 'agent', action: { en: 'try once more', zh: '再试一次' } }
export const IF_IT_FAILS_AGAIN: Bilingual = { en: 'if it fails again', zh: '如果仍然失败' }

export const RESTART_WSL: readonly Remedy[] = [
  TRY_ONCE_MORE,
  {
    by: 'user',
    when: IF_IT_FAILS_AGAIN,
    action: {
      en: 'run `wsl --shutdown`, which also stops Docker Desktop',
      zh: '运行 `wsl --shutdown`（这也会停止 Docker Desktop）',
    },
  },
]
