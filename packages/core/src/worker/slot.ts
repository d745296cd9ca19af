import { deferred, EXPIRED, within } from '../common/deadline.ts'
import type { Exit, Message, ShellRefusal, StreamName } from '../protocol/messages.ts'
import type { Conditions, StopSignal } from '../protocol/requests.ts'
import type { Command } from '../protocol/shell.ts'
import { nonce } from '../protocol/worker-script.ts'
import type { Channel } from './channel.ts'
import { OutputStream } from './streams.ts'

/**
 * What became of a command that was sent. A `ShellRefusal` proves that it did not begin.
 * `unknown`: the slot ended without saying, so it may have begun.
 */
type Verdict = 'started' | 'unknown' | ShellRefusal

/** Output that stays open this long after a clean exit is held by a process that the supervisor cannot see. */
const CLOSE_MS = 1000
/** A shell that has not taken its command by now may have been stopped by another process. */
export const CONTINUE_MS = 500

type StopStep = readonly [signal: StopSignal, waitMs: number]

/** SIGTERM comes first, so that programs can remove their lock files. */
const STOP_STEPS: readonly StopStep[] = [
  ['TERM', 1000],
  ['KILL', 500],
]
const INTERACTIVE_STOP_STEPS: readonly StopStep[] = [
  ['HUP', 10],
  // `script` stops itself if it has seen its shell stopped, as all are while they are signalled.
  ['CONT', 90],
  ['KILL', 500],
]

/** One shell in a worker, from its preparation until the last process of its command has gone. */
export class Slot {
  state: 'preparing' | 'ready' | 'used' | 'over' = 'preparing'
  /** The command exited by itself, so its supervisor can serve another. */
  isClean = false
  readonly stdout: OutputStream
  readonly stderr: OutputStream
  readonly #marker = nonce()
  readonly #channel: Channel
  readonly #endSupervisor: () => Promise<boolean>
  readonly #ready = deferred()
  readonly #verdict = deferred<Verdict>()
  readonly #exited = deferred<Exit>()
  readonly #ended = deferred<{ lost: boolean }>()
  readonly #progress: Record<StreamName, Set<Message['type']>> = { stdout: new Set(), stderr: new Set() }
  #command: Command | undefined
  #exit: Exit | undefined
  #stopping: Promise<boolean> | undefined
  #timer: NodeJS.Timeout | undefined

  /** `endSupervisor` kills all that is left, and says whether that worked. */
  constructor(channel: Channel, endSupervisor: () => Promise<boolean>) {
    this.#channel = channel
    this.#endSupervisor = endSupervisor
    this.stdout = new OutputStream(channel, 'stdout')
    this.stderr = new OutputStream(channel, 'stderr')
    channel.send({ type: 'prepare', marker: this.#marker })
  }

  /** The shell is no longer preparing. Its state says whether it died instead. */
  get ready(): Promise<void> {
    return this.#ready.promise
  }

  /** The shell has exited, and all that it printed is in the streams. */
  get exited(): Promise<Exit> {
    return this.#exited.promise
  }

  /** No process of the command is left, or the worker was lost. */
  get ended(): Promise<{ lost: boolean }> {
    return this.#ended.promise
  }

  get hasStarted(): boolean {
    return this.#progress.stdout.has('started')
  }

  get isStopping(): boolean {
    return this.#stopping !== undefined
  }

  run(command: Command, conditions: Conditions): Promise<Verdict> {
    if (this.state !== 'ready') return Promise.resolve('no-shell')
    this.state = 'used'
    this.#command = command
    this.#channel.send({ type: 'run', marker: this.#marker, command, conditions })
    this.#timer = setTimeout(() => this.#channel.send({ type: 'signal', signal: 'CONT' }), CONTINUE_MS)
    return this.#verdict.promise
  }

  /** Ends every process of the command. False if some may have survived. */
  stop(): Promise<boolean> {
    return (this.#stopping ??= this.state === 'over' ? Promise.resolve(true) : this.#stop())
  }

  onMessage(stream: StreamName, message: Message): void {
    if (this.state === 'over') return
    if (message.type === 'refused') return this.#onRefusal(message.reason)
    const progress = this.#progress[stream]
    if (message.type !== 'ready' && !progress.has('ready')) return
    if (message.type === 'output') {
      if (this.state === 'used') this[stream].deliver(message.bytes)
      return
    }
    progress.add(message.type)
    const isOnBoth = this.#progress.stdout.has(message.type) && this.#progress.stderr.has(message.type)
    if (message.type === 'started') {
      clearTimeout(this.#timer)
      this.#verdict.resolve('started')
    } else if (message.type === 'exit') {
      if (message.exit.leftovers === 0) this[stream].finish()
      if (isOnBoth) this.#onExit(message.exit)
    } else if (message.type === 'closed' && isOnBoth) {
      this.#onClosed()
    } else if (message.type === 'ready' && isOnBoth && this.state === 'preparing') {
      this.state = 'ready'
      this.#ready.resolve()
    }
  }

  /** `lost`: the worker or the supervisor died, and nobody saw how the command ended. */
  finish(lost: boolean): void {
    this.state = 'over'
    clearTimeout(this.#timer)
    this.stdout.finish()
    this.stderr.finish()
    this.#ready.resolve()
    this.#verdict.resolve('unknown')
    this.#exited.resolve({ code: null, signal: lost ? null : 'SIGKILL', leftovers: 0, lost })
    this.#ended.resolve({ lost })
  }

  async #stop(): Promise<boolean> {
    this.stdout.stopWaiting()
    this.stderr.stopWaiting()
    const steps = this.#command?.isInteractive ? INTERACTIVE_STOP_STEPS : STOP_STEPS
    for (const [signal, waitMs] of this.state === 'used' ? steps : []) {
      this.#channel.send({ type: 'signal', signal })
      if ((await within(waitMs, this.ended)) !== EXPIRED) break
    }
    const hasClosed = this.state === 'over' && this.#exit !== undefined && !(await this.ended).lost
    // Always, since the command may have hidden a process among ours.
    return (await this.#endSupervisor()) || hasClosed
  }

  #onRefusal(reason: ShellRefusal): void {
    if (this.hasStarted || this.#exit !== undefined) return
    this.#verdict.resolve(reason)
    this.finish(false)
  }

  #onExit(exit: Exit): void {
    if (this.#exit !== undefined) return
    this.#exit = exit
    // A missing `started` proves nothing, since a command can read its own output.
    clearTimeout(this.#timer)
    this.#verdict.resolve('unknown')
    this.#exited.resolve(exit)
    if (exit.leftovers === 0) this.#timer = setTimeout(() => void this.#endSupervisor(), CLOSE_MS)
  }

  #onClosed(): void {
    const exit = this.#exit
    this.isClean = exit !== undefined && exit.signal === null && !this.isStopping
    this.finish(exit === undefined)
  }
}
