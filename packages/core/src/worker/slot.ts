import { deferred, EXPIRED, within } from '../deadline.ts'
import { call, sized } from './bash.ts'
import { type Channel, STOP_MS, type StreamName } from './channel.ts'
import { printMarker } from './markers.ts'
import { type Command, runRequest } from './prelude.ts'
import { nonce } from './script.ts'

/** How to make a spare shell. Two commands can use the same spare only if they have the same recipe object. */
export interface Recipe {
  /** Bash that the spare runs ahead of the command. */
  setup: string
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

/** `stale`: the spare was made for circumstances that have changed. `gone`: it or its worker died. */
export type Verdict = 'started' | 'no-directory' | 'stale-environment' | 'stale-mounts' | 'gone'

/** Output that stays open this long after a clean exit is held by a process that the scan cannot see. */
const CLEAR_MS = 1000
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
  readonly #ready = deferred<boolean>()
  readonly #verdict = deferred<Verdict>()
  readonly #exited = deferred<Exit>()
  readonly #ended = deferred()
  readonly #marks = new Set<string>()
  #sink: Sink | undefined
  #exit: Exit | undefined
  #stopped = false
  #clearTimer: NodeJS.Timeout | undefined

  constructor(channel: Channel, recipe: Recipe) {
    this.#channel = channel
    this.recipe = recipe
    const setup = `${recipe.setup}\n${this.#print('ready')}`
    channel.send(`${call('prepare', this.#id, sized(setup))} ${recipe.supervisor}`)
  }

  /** False if the spare died instead. */
  get ready(): Promise<boolean> {
    return this.#ready.promise
  }

  /** The command's shell has ended, and all that it printed has reached the sink. */
  get exited(): Promise<Exit> {
    return this.#exited.promise
  }

  /** No process of the command is left, or the worker is. */
  get ended(): Promise<void> {
    return this.#ended.promise
  }

  get wasUsed(): boolean {
    return this.#sink !== undefined
  }

  run(command: Command, sink: Sink): Promise<Verdict> {
    this.state = 'used'
    this.#sink = sink
    this.#channel.send(...runRequest(command, (verdict) => this.#print(verdict)))
    return this.#verdict.promise
  }

  /** Ends every process of the command. False if some may have survived. */
  async stop(): Promise<boolean> {
    if (this.state === 'over') return true
    if (!this.#stopped) this.#channel.send('stop')
    this.#stopped = true
    if ((await within(STOP_MS, this.ended)) !== EXPIRED) return !this.#marks.has('survivors')
    await this.#channel.kill()
    await this.ended
    return false
  }

  onData(stream: StreamName, bytes: Buffer): void {
    if (this.#sink !== undefined) this.#sink(stream, bytes)
    else this.complaint = (this.complaint + bytes.toString()).slice(0, MAX_COMPLAINT_CHARS)
  }

  onMarker(stream: StreamName, [signature, verb, ...details]: string[]): void {
    if (signature === this.#channel.nonces.secret && verb === 'clear') {
      if (details[0] !== '0') this.#marks.add('survivors')
      if (this.#isOnBoth(verb, stream)) this.finish(false)
    } else if (signature !== this.#id) {
      return
    } else if (verb === 'exit') {
      if (stream === 'stdout') this.#exit ??= parseExit(details)
      if (this.#isOnBoth(verb, stream) && this.#exit !== undefined) this.#onExit(this.#exit)
    } else if (verb !== 'ready') {
      this.#verdict.resolve(verb as Verdict)
    } else if (this.state === 'preparing') {
      this.state = 'ready'
      this.#ready.resolve(true)
    }
  }

  finish(lost: boolean): void {
    this.state = 'over'
    clearTimeout(this.#clearTimer)
    this.#ready.resolve(false)
    this.#verdict.resolve('gone')
    const killed = this.#stopped && !lost
    this.#exited.resolve(this.#exit ?? { code: null, signal: killed ? 'SIGKILL' : null, leftovers: 0, lost: !killed })
    this.#ended.resolve()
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

  #print(verb: string): string {
    return printMarker(this.#channel.nonces.prefix, `${this.#id} ${verb}`)
  }
}
