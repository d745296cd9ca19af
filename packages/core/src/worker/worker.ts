import { deferred, EXPIRED, within } from '../deadline.ts'
import { RESTART_WSL } from '../launcher/failure.ts'
import type { Launcher } from '../launcher/launcher.ts'
import { type Account, Channel, type StreamName } from './channel.ts'
import { type Identity, parseIdentity } from './identity.ts'
import { recipeRequest } from './prelude.ts'
import { type Recipe, Slot } from './slot.ts'

export interface Answer {
  succeeded: boolean
  output: string
}

/** The worker died before anything of the user's was sent to it, so another may take over. */
export class WorkerGone extends Error {
  constructor(distro: string) {
    super(`${distro} stopped answering before the command was sent, so it did not run. ${RESTART_WSL}`)
  }
}

export const ANSWER_MS = 30_000
const PING_MS = 3000
/** A shell with no command leaves at once. One that does not is stopped. */
const LEAVE_MS = 200
/** Questions come in runs, and a spare made between two of them would be wasted. */
const LAST_QUESTION_MS = 20

/** A resident bash in a distro. It has one shell at a time, and starts the next one ahead of need. */
export class Worker {
  identity!: Identity
  readonly closed: Promise<void>
  readonly #distro: string
  readonly #channel: Channel
  #slot: Slot | undefined
  #question: { chunks: Buffer[]; answered: PromiseWithResolvers<boolean> } | undefined
  readonly #queries = new Map<string, (words: string[]) => void>()
  #queryCount = 0
  #warming: NodeJS.Timeout | undefined
  #isOpen = true

  static async start(launcher: Launcher, account: Account, startupMs: number): Promise<Worker> {
    const worker = new Worker(account.distro, await Channel.open(launcher, account, startupMs))
    try {
      worker.identity = parseIdentity(account.distro, (await worker.ask('identify')).output)
      return worker
    } catch (error) {
      await worker.close()
      throw error
    }
  }

  private constructor(distro: string, channel: Channel) {
    this.#distro = distro
    this.#channel = channel
    channel.listener = {
      data: (stream, bytes) => this.#onData(stream, bytes),
      marker: (stream, words) => this.#onMarker(stream, words),
    }
    this.closed = channel.closed.then(() => {
      this.#isOpen = false
      this.#slot?.finish(true)
      this.#question?.answered.reject(new WorkerGone(distro))
      for (const resolve of this.#queries.values()) resolve([])
    })
  }

  get recipe(): Recipe | undefined {
    return this.#slot?.recipe
  }

  get hasShell(): boolean {
    return (this.#slot?.state ?? 'over') !== 'over'
  }

  get hasReadySpare(): boolean {
    return this.#slot?.state === 'ready'
  }

  /** Runs one of our own helpers, given as a simple bash command, in the worker itself. */
  async ask(helper: string): Promise<Answer> {
    // A spare holds the user's environment and shares our stdout, so it could write into the answer.
    await this.#vacate()
    if (!this.#isOpen) throw new WorkerGone(this.#distro)
    const question = { chunks: [], answered: deferred<boolean>() }
    this.#question = question
    this.#channel.send(`answer ${helper}`)
    const succeeded = await this.#answeredWithin(ANSWER_MS, question.answered.promise)
    const { recipe } = this
    if (recipe?.recurring) this.#warming = setTimeout(() => this.warm(recipe), LAST_QUESTION_MS)
    return { succeeded, output: Buffer.concat(question.chunks).toString() }
  }

  async ping(): Promise<void> {
    await this.#answeredWithin(PING_MS, this.query('reply'))
  }

  /** Runs bash in the worker beside a command, and gives the words that it passes to `reply`; none if the worker ends. */
  query(request: string, payload?: string): Promise<string[]> {
    if (!this.#isOpen) return Promise.resolve([])
    const id = String(++this.#queryCount)
    this.#channel.send(`asked=${id}\n${request}`, payload)
    return new Promise((resolve) => this.#queries.set(id, resolve))
  }

  /** Starts a spare for the recipe if the worker has none at all. */
  warm(recipe: Recipe): void {
    if (!this.#isOpen || this.#question !== undefined || this.hasShell) return
    if (this.recipe !== recipe) this.#channel.send(recipeRequest(recipe))
    this.#slot = new Slot(this.#channel, recipe)
  }

  /** A shell made from the recipe that waits for its command. It is `over` if it could not start. */
  async spare(recipe: Recipe): Promise<Slot> {
    if (this.recipe !== recipe || this.#slot?.state === 'used') await this.#vacate()
    this.warm(recipe)
    const slot = this.#slot
    if (slot !== undefined) await this.#answeredWithin(ANSWER_MS, slot.ready)
    if (slot === undefined || !this.#isOpen) throw new WorkerGone(this.#distro)
    return slot
  }

  close(): Promise<void> {
    this.#isOpen = false
    return this.#channel.close()
  }

  async #vacate(): Promise<void> {
    clearTimeout(this.#warming)
    const slot = this.#slot
    if (slot === undefined || slot.state === 'over') return
    this.#channel.send('seal')
    if ((await within(LEAVE_MS, slot.ended)) === EXPIRED) await slot.stop()
  }

  async #answeredWithin<T>(deadlineMs: number, answer: Promise<T>): Promise<T> {
    const outcome = await within(deadlineMs, answer)
    if (outcome !== EXPIRED) return outcome
    await this.#channel.kill()
    throw new WorkerGone(this.#distro)
  }

  #onData(stream: StreamName, bytes: Buffer): void {
    if (this.#question !== undefined && stream === 'stdout') this.#question.chunks.push(bytes)
    else this.#slot?.onData(stream, bytes)
  }

  #onMarker(stream: StreamName, words: string[]): void {
    const [signature, verb, subject = '', ...details] = words
    const isWorkers = signature === this.#channel.nonces.secret
    if (isWorkers && verb === 'reply') {
      this.#queries.get(subject)?.(details)
      this.#queries.delete(subject)
      return
    }
    if (isWorkers && verb === 'answer') {
      this.#question?.answered.resolve(subject === '0')
      this.#question = undefined
      return
    }
    const slot = this.#slot
    slot?.onMarker(stream, words)
    // After the result has gone to the caller, who may by then have asked for another recipe.
    if (slot?.state === 'over' && slot.wasUsed && slot.recipe.recurring) setImmediate(() => this.warm(slot.recipe))
  }
}
