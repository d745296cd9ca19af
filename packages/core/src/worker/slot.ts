import { deferred, EXPIRED, within } from '../deadline.ts'
import { type Channel, STOP_MS, type StreamName } from './channel.ts'
import { printMarker } from './markers.ts'
import { type Command, prepareRequest, runRequest } from './prelude.ts'
import { nonce } from './script.ts'

/** How to make a spare shell. Two commands can use the same spare only if they have the same recipe object. */
export interface Recipe {
  /** Bash that the spare runs ahead of the command. */
  setup: string
  /** Bash that the spare runs just before the command. If it fails, the spare is stale. */
  guard?: string | undefined
  /** The worker function that supervises the shell, with its arguments. */
  supervisor: string
  /** Whether to make another spare after this one is used. */
  recurring: boolean
}

export interface Exit {
  code: number | null
  signal: string | null
  /** How many processes outlive the command's shell. */
  leftovers: number
  /** The worker died first, so the outcome is unknown. */
  lost: boolean
}

export type Sink = (stream: StreamName, bytes: Buffer) => void

/** `stale`: the spare was made for circumstances that have changed. `lost`: its worker died, so it may have started. */
export type Verdict = 'started' | 'no-directory' | 'stale-environment' | 'stale-mounts' | 'no-shell' | 'lost'

/** Output that stays open this long after a clean exit is held by a process that the scan cannot see. */
const CLEAR_MS = 1000
const STOP_AGAIN_MS = 250
const MAX_COMPLAINT_CHARS = 2000
const CORE_DUMPED = 0x80

/** By Linux's numbers, which are not the ones that Node knows on Windows. */
const SIGNALS =
  'HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS'.split(
    ' ',
  )

function parseExit([status, signalled, leftovers]: string[]): Exit {
  const number = Number(status) & ~CORE_DUMPED
  return {
    code: signalled ? null : Number(status) & 0xff,
    signal: signalled ? `SIG${SIGNALS[number - 1] ?? number}` : null,
    leftovers: Number(leftovers) || 0,
    lost: false,
  }
}

/** One shell in a worker, from being a spare until the last process of its command has gone. */
export class Slot {
  readonly recipe: Recipe
  state: 'preparing' | 'ready' | 'used' | 'over' = 'preparing'
  /** What a spare printed that never became ready. */
  complaint = ''
  readonly #id = nonce()
  readonly #channel: Channel
  readonly #ready = deferred()
  readonly #verdict = deferred<Verdict>()
  readonly #exited = deferred<Exit>()
  readonly #ended = deferred<{ lost: boolean }>()
  readonly #marks = new Set<string>()
  #sink: Sink | undefined
  #exit: Exit | undefined
  #stopped = false
  #clearTimer: NodeJS.Timeout | undefined

  constructor(channel: Channel, recipe: Recipe) {
    this.#channel = channel
    this.recipe = recipe
    channel.send(prepareRequest(this.#id, printMarker(channel.nonces.prefix, `${this.#id} $1`)))
  }

  /** The spare is no longer preparing. Its state says whether it died instead. */
  get ready(): Promise<void> {
    return this.#ready.promise
  }

  /** The command's shell has ended, and all that it printed has reached the sink. */
  get exited(): Promise<Exit> {
    return this.#exited.promise
  }

  /** No process of the command is left, or the worker was lost. */
  get ended(): Promise<{ lost: boolean }> {
    return this.#ended.promise
  }

  get wasUsed(): boolean {
    return this.#sink !== undefined
  }

  run(command: Command, sink: Sink): Promise<Verdict> {
    this.state = 'used'
    this.#sink = sink
    this.#channel.send(...runRequest(command, this.recipe.guard))
    return this.#verdict.promise
  }

  /** Ends every process of the command. False if some may have survived. */
  async stop(): Promise<boolean> {
    if (this.state === 'over') return true
    this.#stopped = true
    // Repeated, since bash can miss a signal that comes just as it begins to wait.
    for (let waited = 0; waited < STOP_MS; waited += STOP_AGAIN_MS) {
      this.#sendStop()
      if ((await within(STOP_AGAIN_MS, this.ended)) !== EXPIRED) return !this.#marks.has('survivors')
    }
    await this.#channel.kill()
    await this.ended
    return false
  }

  onData(stream: StreamName, bytes: Buffer): void {
    if (this.#sink !== undefined) this.#sink(stream, bytes)
    else this.complaint = (this.complaint + bytes.toString()).slice(0, MAX_COMPLAINT_CHARS)
  }

  onMarker(stream: StreamName, [signature, verb, ...details]: string[]): void {
    if (signature === this.#channel.nonces.secret) {
      if (verb === 'survivors') this.#marks.add(verb)
      else if (verb === 'clear' && this.#isOnBoth(verb, stream)) this.finish(false)
    } else if (signature !== this.#id) {
      return
    } else if (verb === 'exit') {
      if (stream === 'stdout') this.#exit ??= parseExit(details)
      if (this.#isOnBoth(verb, stream) && this.#exit !== undefined) this.#onExit(this.#exit)
    } else if (verb !== 'ready') {
      this.#verdict.resolve(verb as Verdict)
    } else if (this.state === 'preparing') {
      this.state = 'ready'
      this.#ready.resolve()
    }
  }

  finish(lost: boolean): void {
    this.state = 'over'
    clearTimeout(this.#clearTimer)
    this.#ready.resolve()
    this.#verdict.resolve(lost ? 'lost' : 'no-shell')
    const killed = this.#stopped && !lost
    this.#exited.resolve(this.#exit ?? { code: null, signal: killed ? 'SIGKILL' : null, leftovers: 0, lost: !killed })
    this.#ended.resolve({ lost })
  }

  /** Once this shell is over, a stop would hit the worker's next one. */
  #sendStop(): void {
    if (this.state !== 'over') this.#channel.send('stop')
  }

  #onExit(exit: Exit): void {
    if (this.state === 'ready') this.state = 'used'
    this.#exited.resolve(exit)
    // That output could run into the next result, so the worker cannot serve again.
    if (exit.leftovers === 0) this.#clearTimer ??= setTimeout(() => void this.#channel.close(), CLEAR_MS)
  }

  #isOnBoth(verb: string, stream: StreamName): boolean {
    return this.#marks.add(verb + stream).has(verb + (stream === 'stdout' ? 'stderr' : 'stdout'))
  }
}
