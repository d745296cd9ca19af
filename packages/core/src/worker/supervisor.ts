import { EXPIRED, within } from '../common/deadline.ts'
import type { Ask, Recipe, StartFailure } from '../protocol/recipe.ts'
import { endSupervisor, noteStarter, startSupervisor } from '../protocol/worker-questions.ts'
import type { Channel } from './channel.ts'
import type { Questions } from './questions.ts'
import { CONTINUE_MS, Slot } from './slot.ts'

/** The supervisor of one recipe in a worker (supervisor.sh), with its starter and its sandbox. */
export class Supervisor {
  readonly recipe: Recipe
  readonly createdAt: number = performance.now()
  /** Its latest shell. */
  slot: Slot | undefined
  readonly #channel: Channel
  readonly #questions: Questions
  #ending: Promise<boolean> | undefined

  constructor(channel: Channel, questions: Questions, recipe: Recipe) {
    this.#channel = channel
    this.#questions = questions
    this.recipe = recipe
  }

  /** Input that is still on its way, or a process that was stopped midway, could reach the next command. */
  get isReusable(): boolean {
    return this.#ending === undefined && this.slot?.isClean === true && !this.#questions.hasOpenWrites
  }

  /** No shell may be prepared unless this gives `undefined`. */
  async start(): Promise<StartFailure | undefined> {
    const ask: Ask = (question) => this.#questions.ask(question)
    const launch = await this.recipe.sandbox?.prepare(ask)
    if (launch !== undefined && 'reason' in launch) return launch
    const starter = await this.#continuing(ask(startSupervisor(this.recipe, launch)))
    if ('reason' in starter) return starter
    const [complaint] = await Promise.all([launch?.findFault(starter.pid), ask(noteStarter(starter))])
    return complaint === undefined ? undefined : { reason: 'no-starter', complaint }
  }

  /** The slot is `over` if the shell died first, and still `preparing` if it took too long. */
  async prepareShell(deadlineMs: number): Promise<Slot> {
    const slot = (this.slot = new Slot(this.#channel, () => this.end()))
    if ((await this.#continuing(within(deadlineMs, slot.ready))) === EXPIRED) void this.end()
    return slot
  }

  /** Kills it with all that it started. False if some process may have survived, and then the worker ends too. */
  end(): Promise<boolean> {
    return (this.#ending ??= this.#end())
  }

  /** Any command in the sandbox can stop the processes that are starting, so they get SIGCONT until `work` is done. */
  #continuing<T>(work: Promise<T>): Promise<T> {
    if (this.recipe.sandbox === undefined) return work
    const timer = setInterval(() => this.#channel.send({ type: 'signal', signal: 'CONT' }), CONTINUE_MS)
    return work.finally(() => clearInterval(timer))
  }

  async #end(): Promise<boolean> {
    const hasEnded = await this.#questions.ask(endSupervisor).catch(() => undefined)
    this.#questions.dropWrites()
    if (hasEnded === undefined) await this.#channel.kill()
    else if (!hasEnded) void this.#channel.close()
    this.slot?.finish(hasEnded === undefined)
    return hasEnded === true
  }
}
