// Turns the host's record of a call into what the card shows.
import type { CardFacts } from '../card-contract.ts'
import type { PendingCall, SettledCall } from './host.ts'

/** `failed` is a command that ended badly. `error` is a call that gave no result, such as a refused one. */
export type State = 'running' | 'done' | 'failed' | 'timedOut' | 'denied' | 'job' | 'stopped' | 'error'

export interface Call {
  state: State
  command: string
  summary: string
  distro?: string
  directory?: string
  user?: string
  /** Absent while it is not known. */
  confinement?: 'read-only' | 'workspace-write' | 'unconfined'
  output: string
  exitCode?: number
  signal?: string
  jobId?: string
  hints: string[]
}

const STOP_CODES = ['interrupted', 'ABORTED', 'ABORTED_BEFORE_DISPATCH']
const STATUS_LINE =
  /(?:^|\n)(\[exit code: (\d+)\]|\[killed by signal: (\w+)\]|(?:started|\[.* moved to) background job ([\w-]+)\]?)$/

/** Throws if the record has a form that no known host gives it. */
export function readCall(block: PendingCall | SettledCall): Call {
  if (!('kind' in block)) return { ...readArguments(block.argsRaw), state: 'running', output: '', hints: [] }

  const asked = readArguments(block.call?.argsRaw)
  const text = block.content.map((part) => part.text ?? '').join('\n')
  if (STOP_CODES.includes(block.error?.code ?? '')) return { ...asked, state: 'stopped', output: text, hints: [] }
  if (block.isError) return { ...asked, state: 'error', summary: firstLine(text), output: text, hints: [] }

  const facts = (block.meta as { wsl?: CardFacts } | null | undefined)?.wsl ?? factsInText(text)
  const { place, hints } = facts
  return {
    ...asked,
    ...(place && { distro: place.distro, directory: place.workdir, confinement: place.sandbox ?? 'unconfined' }),
    state: stateOf(facts),
    output: facts.hasOutput ? withoutLast(text, [...hints, ...facts.statusLines].join('\n')) : '',
    exitCode: facts.exitCode ?? undefined,
    signal: facts.signal ?? undefined,
    jobId: facts.jobId ?? undefined,
    hints: hints.map((line) => line.replace(/^\[(.*)\]$/s, '$1')),
  }
}

/** The model wrote the arguments, so they may be anything. */
function readArguments(json = ''): Pick<Call, 'command' | 'summary' | 'distro' | 'directory' | 'user'> {
  const args = parseObject(json)
  const text = (key: string): string | undefined => (typeof args[key] === 'string' && args[key]) || undefined
  const command = text('command') ?? json
  const summary = firstLine(text('description')?.trim() || command)
  return { command, summary, distro: text('distro'), directory: text('workdir'), user: text('user') }
}

function parseObject(json: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(json) }
  } catch {
    return {}
  }
}

/** The host keeps no `meta` for a call from a `run_code` program. The last line of its text still has the status. */
function factsInText(text: string): CardFacts {
  const [, line, exitCode, signal = null, jobId = null] = STATUS_LINE.exec(text) ?? []
  return {
    place: null,
    exitCode: exitCode === undefined ? null : Number(exitCode),
    signal,
    timedOut: false,
    denied: false,
    jobId,
    hasOutput: true,
    hints: [],
    statusLines: line === undefined ? [] : [line],
  }
}

function stateOf({ jobId, denied, timedOut, exitCode, signal }: CardFacts): State {
  if (jobId !== null) return 'job'
  if (denied) return 'denied'
  if (timedOut) return 'timedOut'
  return exitCode || signal ? 'failed' : 'done'
}

/** `part` need not end the text: the host adds a line to a result that it has cut. */
function withoutLast(text: string, part: string): string {
  const start = text.lastIndexOf(part)
  return start === -1 ? text : text.slice(0, start) + text.slice(start + part.length)
}

function firstLine(text: string): string {
  return text.trimStart().split('\n', 1).join('')
}
