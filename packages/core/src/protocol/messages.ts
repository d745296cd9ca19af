// Everything that comes from a worker, decoded from wsl.exe's stdout and stderr.
import { MarkerSplitter } from './markers.ts'

export type StreamName = 'stdout' | 'stderr'

/** Random strings that identify a worker's own markers. */
export interface WorkerKeys {
  /** Starts each of them. It is also in a file, which an agent could read. */
  opening: string
  /** Follows in all but `closed`, and signs each request. No sandbox and no file has it. */
  secret: string
}

export interface Exit {
  code: number | null
  signal: string | null
  /** How many processes outlive the command's shell. */
  leftovers: number
  /** The worker died first, so the outcome is unknown. */
  lost: boolean
}

/** Why a shell did not run its command. */
export type ShellRefusal = 'no-shell' | 'no-directory' | 'stale-environment' | 'stale-sandbox' | 'new-socket'

export type Message =
  | { type: 'output'; bytes: Buffer }
  /** The worker has started. Output before this is wsl.exe's own text. */
  | { type: 'hello' }
  | { type: 'answer'; id: number; fields: string[] }
  /** The shell waits for its command. Output before this belongs to an earlier one. */
  | { type: 'ready' }
  | { type: 'started' }
  | { type: 'refused'; reason: ShellRefusal }
  /** The shell has exited, and all that it printed on this stream came before. */
  | { type: 'exit'; exit: Exit }
  /** No process has this stream open any more. The supervisor keeps it open until the command's last one has gone. */
  | { type: 'closed' }

const CORE_DUMPED = 0x80

/** By Linux's numbers, which are not the ones that Node knows on Windows. */
const SIGNALS =
  'HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS'.split(
    ' ',
  )

/** There is no status if the starter died before it could report one. */
function parseExit([leftovers, status, signalled]: string[]): Exit {
  const number = status ? Number(status) & ~CORE_DUMPED : SIGNALS.indexOf('KILL') + 1
  const hasCode = Boolean(status) && !signalled
  return {
    code: hasCode ? Number(status) & 0xff : null,
    signal: hasCode ? null : `SIG${SIGNALS[number - 1] ?? number}`,
    leftovers: Number(leftovers) || 0,
    lost: false,
  }
}

/** Undoes the encoding of `reply` in worker.sh. */
function parseFields(encoded: string): string[] {
  const bytes = encoded.replace(/%(00|0A|25)/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
  return Buffer.from(bytes, 'latin1').toString().split('\0').slice(0, -1)
}

/**
 * Decodes one stream, which has two layers of markers. The worker's own can land anywhere, even inside one of the
 * shell's, so they are taken out first. The shell's pass through the sandbox, and so can say nothing about the worker.
 */
export class MessageReader {
  readonly #emit: (message: Message) => void
  readonly #worker: MarkerSplitter
  readonly #pieces = new Map<number, string>()
  #shell: MarkerSplitter | undefined

  constructor({ opening, secret }: WorkerKeys, emit: (message: Message) => void) {
    this.#emit = emit
    this.#worker = new MarkerSplitter(opening, {
      data: (bytes) => (this.#shell ? this.#shell.push(bytes) : emit({ type: 'output', bytes })),
      marker: (text) => {
        if (text.startsWith(secret)) this.#onWorkerMarker(text.slice(secret.length))
        else if (text === 'closed') this.#onWorkerMarker(text)
      },
    })
  }

  get isHolding(): boolean {
    return this.#worker.isHolding || this.#shell?.isHolding === true
  }

  expectShell(marker: string): void {
    this.#shell = new MarkerSplitter(marker, {
      data: (bytes) => this.#emit({ type: 'output', bytes }),
      marker: (text) => this.#onShellMarker(text),
    })
  }

  push(chunk: Buffer): void {
    this.#worker.push(chunk)
  }

  end(): void {
    this.#worker.end()
    this.#shell?.end()
  }

  #onWorkerMarker(text: string): void {
    const [type, subject, ...rest] = text.split(' ')
    if (type === 'piece' || type === 'answer') {
      const id = Number(subject)
      const encoded = (this.#pieces.get(id) ?? '') + rest.join(' ')
      if (type === 'piece') return void this.#pieces.set(id, encoded)
      this.#pieces.delete(id)
      this.#emit({ type, id, fields: parseFields(encoded) })
    } else if (type === 'hello' || type === 'closed') {
      this.#shell?.end()
      this.#emit({ type })
    } else {
      this.#emit({ type: 'refused', reason: type as ShellRefusal })
    }
  }

  #onShellMarker(text: string): void {
    const [type, ...details] = text.split(' ')
    if (type === 'ready' || type === 'started') this.#emit({ type })
    else if (type === 'no-directory') this.#emit({ type: 'refused', reason: type })
    else if (type === 'exit') this.#emit({ type, exit: parseExit(details) })
  }
}
