// Every request to a worker, and the bash that it becomes.
import type { Bilingual } from '../common/bilingual.ts'
import { call, sized } from './bash.ts'
import type { StreamName } from './messages.ts'
import { type Command, commandText } from './shell.ts'

export const ANSWER_MS = 30_000

/** A request that the worker answers. */
export interface Question<T> {
  /** Bash that calls `reply` once. */
  bash: string
  /** Bytes that `bash` reads from the worker's stdin. */
  payload?: readonly Buffer[] | undefined
  /** Completes the sentence "The distro did not …", and "发行版未在 10 秒内…". */
  task: Bilingual
  /** Absent if the answer has to wait for the command, as when writing to its stdin. */
  deadlineMs: number | undefined
  /** `output` is what came on stdout before an answer on that stream. */
  parse(this: void, fields: string[], output: Buffer): T
}

/** A question with the usual deadline. */
export function question<T>(task: Bilingual, bash: string, parse: Question<T>['parse']): Question<T> {
  return { bash, task, deadlineMs: ANSWER_MS, parse }
}

/** What must still hold for a prepared shell to get its command. */
export interface Conditions {
  rcFingerprint: string | undefined
  /** No mount has changed, and no socket has appeared, since the sandbox started. */
  sameSystem: boolean
  /** No package was installed since the sandbox was planned. */
  sameInstalls: boolean
}

export type StopSignal = 'TERM' | 'HUP' | 'KILL' | 'CONT'

export type Request =
  | { type: 'ask'; id: number; question: Question<unknown> }
  | { type: 'cancel'; id: number }
  /** `marker` opens the markers of this one shell. */
  | { type: 'prepare'; marker: string }
  | { type: 'run'; marker: string; command: Command; conditions: Conditions }
  | { type: 'close-input' }
  | { type: 'signal'; signal: StopSignal }
  /** Puts a marker behind the output so far, which shows that the last bytes were not the start of one. */
  | { type: 'flush'; stream: StreamName; marker: string }

/** Above this, dd copies faster than bash's builtins, although it has to start first. */
const MAX_SMALL_WRITE_BYTES = 16 * 1024

const MAX_SHORT_COMMAND_BYTES = 8 * 1024

/** Passes bytes to the shell's input, and replies once they are in the pipe. */
export function writeRequest(chunks: readonly Buffer[]): { bash: string; payload: readonly Buffer[] } {
  const size = chunks.reduce((sum, { length }) => sum + length, 0)
  if (size > MAX_SMALL_WRITE_BYTES) return { bash: `write_large ${size}`, payload: chunks }
  // A bash variable cannot hold a NUL.
  const escaped = Buffer.concat(chunks).toString('latin1').replaceAll('\\', '\\\\').replaceAll('\0', '\\x00')
  return { bash: `write_small ${escaped.length}`, payload: [Buffer.from(escaped, 'latin1')] }
}

function toBash(request: Request): Pick<Question<unknown>, 'bash' | 'payload'> {
  switch (request.type) {
    case 'ask':
      return { bash: `asked=${request.id}\n${request.question.bash}`, payload: request.question.payload }
    case 'cancel':
      return { bash: `asked=${request.id}; cancel` }
    case 'prepare':
      return { bash: call('prepare_shell', request.marker) }
    case 'run': {
      const { rcFingerprint = '', sameSystem, sameInstalls } = request.conditions
      const admit = call('admit', rcFingerprint, sameSystem ? 'system' : '', sameInstalls ? 'installs' : '')
      const text = Buffer.from(commandText(request.command, request.marker))
      // A short command is surely in the pipe at once, so the shell can read it while the worker checks.
      const isShort = text.length <= MAX_SHORT_COMMAND_BYTES
      const { bash, payload } = writeRequest(isShort ? [text] : [text, Buffer.from('\n')])
      return { bash: `asked=; ${isShort ? `${bash}; ${admit}; release_shell` : `${admit}; ${bash}`}`, payload }
    }
    case 'close-input':
      return { bash: 'close_input' }
    case 'signal':
      return { bash: call('signal_command', request.signal) }
    case 'flush':
      return { bash: call('flush', request.stream, `${request.marker}flush`) }
  }
}

/** What to write to the worker's stdin. */
export function encodeRequest(request: Request, secret: string): Buffer[] {
  const { bash, payload = [] } = toBash(request)
  return [Buffer.from(`${secret} ${sized(bash)}`), ...payload]
}
