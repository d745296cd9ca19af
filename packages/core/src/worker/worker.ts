import type { Writable } from 'node:stream'
import { RESTART_WSL, WslError } from '../common/problem.ts'
import type { Identity } from '../protocol/identity.ts'
import type { Recipe, StartFailure } from '../protocol/recipe.ts'
import { ANSWER_MS, type Question } from '../protocol/requests.ts'
import { identify, ping } from '../protocol/worker-questions.ts'
import type { Channel } from './channel.ts'
import { missingProgramsError } from './packages.ts'
import { Questions, WorkerGone } from './questions.ts'
import type { Slot } from './slot.ts'
import { inputStream } from './streams.ts'
import { Supervisor } from './supervisor.ts'

/** A shell that waits for its command. */
interface Spare {
  slot: Slot
  /** When its supervisor, and so its sandbox, was started. */
  supervisedSince: number
}

export type SpareFailure = StartFailure | { reason: 'setup-failed' }

interface Wanted {
  recipe: Recipe
  outcome: Promise<Spare | SpareFailure>
  isPending: boolean
}

/** A worker that slept with the machine may be stuck, so after this much silence it must answer a ping first. */
const PING_AFTER_MS = 30_000
/** A starter that has served a command may have been stopped by it. A new supervisor is quicker than a long wait. */
const NEXT_SHELL_MS = 2000

/** A resident bash in a distro. It has one shell at a time, and prepares the next one ahead of need. */
export class Worker {
  identity!: Identity
  readonly closed: Promise<void>
  readonly createdAt: number = performance.now()
  readonly #distro: string
  readonly #channel: Channel
  readonly #questions: Questions
  /** Until the worker has had a supervisor, all output on stdout belongs to the next answer on that stream. */
  readonly #output: Buffer[] = []
  #supervisor: Supervisor | undefined
  /** The spare that was asked for last. */
  #wanted: Wanted | undefined
  #heardAt = Date.now()
  #isOpen = true

  static async start(distro: string, channel: Channel): Promise<Worker> {
    const worker = new Worker(distro, channel)
    try {
      const { identity, missing } = await worker.ask(identify)
      if (missing !== '') throw await missingProgramsError(distro, worker, missing)
      worker.identity = identity
      return worker
    } catch (error) {
      await worker.close()
      throw error
    }
  }

  private constructor(distro: string, channel: Channel) {
    this.#distro = distro
    this.#channel = channel
    this.closed = channel.closed.then(() => {
      this.#isOpen = false
      this.#supervisor?.slot?.finish(true)
    })
    this.#questions = new Questions(distro, channel, () => this.#isHeldUp)
    channel.listener = (stream, message) => {
      this.#heardAt = Date.now()
      if (message.type === 'answer') {
        this.#questions.onAnswer(message.id, message.fields, stream === 'stdout' ? this.#output.splice(0) : [])
      } else if (this.#supervisor !== undefined) {
        this.#supervisor.slot?.onMessage(stream, message)
      } else if (message.type === 'output' && stream === 'stdout') {
        this.#output.push(message.bytes)
      }
    }
  }

  get isOpen(): boolean {
    return this.#isOpen
  }

  /** The recipe for which it keeps a spare. */
  get recipe(): Recipe | undefined {
    return this.#wanted?.recipe.recurring ? this.#wanted.recipe : undefined
  }

  get hasReadySpare(): boolean {
    return this.#wanted?.isPending === false && this.#supervisor?.slot?.state === 'ready'
  }

  /** False while a slow reader of its command's stderr holds up the answers too. */
  get canAnswer(): boolean {
    return this.#isOpen && !this.#isHeldUp
  }

  async ask<T>(question: Question<T>): Promise<T> {
    await this.#pingIfSilent()
    return this.#questions.ask(question)
  }

  /** Prepares a spare in the background. A failure shows when the spare is needed. */
  warm(recipe: Recipe): void {
    this.spare(recipe).catch(() => {})
  }

  /** The prepared shell if it is for this recipe, or else a new one. A supervisor from before `since` is replaced. */
  async spare(recipe: Recipe, since = 0): Promise<Spare | SpareFailure> {
    if (!this.#isOpen) throw new WorkerGone(this.#distro)
    const last = this.#wanted
    const isRecent = (this.#supervisor?.createdAt ?? 0) >= since
    if (last?.recipe === recipe && isRecent && (last.isPending || this.hasReadySpare)) {
      await this.#pingIfSilent()
      return last.outcome
    }
    const prepare = (): Promise<Spare | SpareFailure> => this.#prepare(recipe, since)
    const outcome = (last?.isPending ? last.outcome.then(prepare, prepare) : prepare()).finally(
      () => (wanted.isPending = false),
    )
    const wanted: Wanted = { recipe, outcome, isPending: true }
    this.#wanted = wanted
    return outcome
  }

  stdinOf(slot: Slot): Writable {
    return inputStream(this.#channel, this.#questions, () => slot.state === 'used' && !slot.isStopping)
  }

  close(): Promise<void> {
    this.#isOpen = false
    return this.#channel.close()
  }

  get #isHeldUp(): boolean {
    return this.#supervisor?.slot?.stderr.isWaitingForReader === true
  }

  async #pingIfSilent(): Promise<void> {
    if (Date.now() - this.#heardAt > PING_AFTER_MS) await this.#questions.ask(ping)
  }

  async #prepare(recipe: Recipe, since: number): Promise<Spare | SpareFailure> {
    await this.#pingIfSilent()
    const last = this.#supervisor
    // The pool lends a worker again as soon as its command has exited, a moment before the output closes.
    if (last?.slot?.state === 'used') await last.slot.ended
    if (last?.recipe === recipe && last.isReusable && last.createdAt >= since) {
      const slot = await last.prepareShell(NEXT_SHELL_MS)
      if (slot.state === 'ready') return this.#offer(last, slot)
    }
    if ((await last?.end()) === false || !this.#isOpen) throw new WorkerGone(this.#distro)

    const supervisor = (this.#supervisor = new Supervisor(this.#channel, this.#questions, recipe))
    const failure = await supervisor.start()
    if (failure !== undefined) return failure
    const slot = await supervisor.prepareShell(ANSWER_MS)
    if (slot.state === 'ready') return this.#offer(supervisor, slot)
    if (slot.state === 'preparing') {
      throw new WslError(
        {
          en: `${this.#distro} did not start a shell within ${ANSWER_MS / 1000} s`,
          zh: `${this.#distro} 未在 ${ANSWER_MS / 1000} 秒内启动 shell`,
        },
        RESTART_WSL,
      )
    }
    if (!this.#isOpen) throw new WorkerGone(this.#distro)
    return { reason: 'setup-failed' }
  }

  #offer(supervisor: Supervisor, slot: Slot): Spare {
    const wanted = this.#wanted
    // After the result has gone to the caller, who may by then have asked for another recipe.
    void slot.ended.then(() =>
      setImmediate(() => {
        if (this.#wanted !== wanted || wanted?.recipe !== supervisor.recipe) return
        if (supervisor.recipe.recurring && slot.hasStarted) this.warm(supervisor.recipe)
        else void supervisor.end()
      }),
    )
    return { slot, supervisedSince: supervisor.createdAt }
  }
}
