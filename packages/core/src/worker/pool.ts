import { abortable, deferred } from '../common/deadline.ts'
import { MAX_WORKERS } from '../common/limits.ts'
import type { Identity } from '../protocol/identity.ts'
import type { Recipe } from '../protocol/recipe.ts'
import type { Question } from '../protocol/requests.ts'
import { IdleWorkers } from './idle-workers.ts'
import { WorkerGone } from './questions.ts'
import type { Worker } from './worker.ts'

export interface PoolOptions {
  distro: string
  start(): Promise<Worker>
  idleMs(this: void): number
  startupMs: number
}

interface Waiter extends PromiseWithResolvers<Worker> {
  since: number
}

const PARALLEL_LAUNCHES = 4
/** Launching again and again at a stuck WSL only piles up processes. */
const BACK_OFF_MS = 5000
/** How far the pool grows merely to have spares ready. */
const MAX_WARM_WORKERS = 4
/** Two workers: one prepares its shell while the other runs a command, or waits for the next terminal. */
const WORKERS_PER_RECIPE = 2

/** The workers of one user in one distro. It starts them on demand and lets idle ones go, so that WSL can stop. */
export class Pool {
  readonly distro: string
  readonly #options: PoolOptions
  readonly #workers = new Set<Worker>()
  readonly #idle: IdleWorkers
  readonly #detached = new Set<Worker>()
  readonly #waiters = new Set<Waiter>()
  /** Goes up whenever the last worker has gone. */
  #generation = 0
  #launching = 0
  #backOff: NodeJS.Timeout | undefined
  #identity: Identity | undefined
  #closure: Error | undefined

  constructor(options: PoolOptions) {
    this.distro = options.distro
    this.#options = options
    this.#idle = new IdleWorkers(options.idleMs, (worker) => this.retire(worker))
  }

  /** A cache for facts about the distro. It is emptied once no worker is left, since the distro may then restart. */
  cache<T>(create: () => T): () => T {
    let held = { generation: this.#generation, value: create() }
    return () => {
      if (held.generation !== this.#generation) held = { generation: this.#generation, value: create() }
      return held.value
    }
  }

  get hasWorker(): boolean {
    return this.#workers.size + this.#detached.size > 0
  }

  async identity(signal?: AbortSignal): Promise<Identity> {
    return this.#identity ?? (await this.#anyWorker(signal)).identity
  }

  /** Questions can be repeated safely, so if a worker dies, another is asked. */
  async ask<T>(question: Question<T>, signal?: AbortSignal): Promise<T> {
    const askedAt = performance.now()
    for (;;) {
      const worker = await this.#anyWorker(signal)
      try {
        return await abortable(signal, worker.ask(question))
      } catch (error) {
        if (!(error instanceof WorkerGone)) throw error
        this.retire(worker)
        if (worker.createdAt >= askedAt) throw error
      }
    }
  }

  /** Lends a worker for one command. It must be released or detached. */
  async acquire(recipe: Recipe | undefined, signal?: AbortSignal): Promise<Worker> {
    signal?.throwIfAborted()
    if (this.#closure !== undefined) throw this.#closure
    const worker = this.#idle.take(recipe)
    if (worker === undefined) return this.#wait(signal)
    const mustWait = !(worker.recipe === recipe && worker.hasReadySpare)
    if (recipe?.recurring && worker.recipe !== undefined && mustWait) this.#growWarm(recipe)
    return worker
  }

  /** Gets workers ready for the recipe in the background, and restarts their idle time. */
  warm(recipe: Recipe): void {
    if (this.#closure !== undefined) return
    const count = (): number => [...this.#workers].filter((worker) => worker.recipe === recipe).length
    const use = (worker: Worker): void => {
      worker.warm(recipe)
      this.#idle.add(worker)
    }
    for (const worker of this.#idle.all) {
      if (worker.recipe === recipe || (worker.recipe === undefined && count() < WORKERS_PER_RECIPE)) use(worker)
    }
    const [longestIdle] = this.#idle.all
    if (count() === 0 && longestIdle !== undefined) use(longestIdle)
    if (count() < WORKERS_PER_RECIPE) this.#growWarm(recipe)
  }

  /** Restarts the workers' idle time, which questions do not do by themselves. */
  restartIdleTime(): void {
    for (const worker of this.#idle.all) this.#idle.add(worker)
  }

  release(worker: Worker): void {
    if (!worker.isOpen) return this.#remove(worker)
    if (this.#detached.has(worker)) {
      if (this.#workers.size + this.#launching >= MAX_WARM_WORKERS) return void worker.close()
      this.#detached.delete(worker)
      this.#workers.add(worker)
    }
    if (!this.#workers.has(worker)) return
    const [waiter] = this.#waiters
    if (waiter !== undefined) {
      this.#waiters.delete(waiter)
      return waiter.resolve(worker)
    }
    this.#idle.add(worker)
  }

  /** Takes a leased worker out of the count, so that long work never makes other calls wait. */
  detach(worker: Worker): void {
    if (!this.#workers.has(worker)) return
    this.#detached.add(worker)
    this.#remove(worker)
    // The next call should find a worker as warm as this one was.
    if (worker.recipe !== undefined && this.#workers.size + this.#launching === 0) this.#launch(worker.recipe)
  }

  retire(worker: Worker): void {
    this.#remove(worker)
    void worker.close()
  }

  async retireIdle(recipe: Recipe): Promise<void> {
    const workers = this.#idle.all.filter((worker) => worker.recipe === recipe)
    for (const worker of workers) this.retire(worker)
    await Promise.all(workers.map((worker) => worker.closed))
  }

  async close(reason: Error): Promise<void> {
    this.#closure = reason
    clearTimeout(this.#backOff)
    this.#reject(reason, () => true)
    await Promise.all([...this.#workers, ...this.#detached].map((worker) => worker.close()))
  }

  /** A question needs no lease. An idle worker is best, since no output can delay its answer. */
  async #anyWorker(signal?: AbortSignal): Promise<Worker> {
    const running = [...this.#idle.all, ...this.#workers].find((worker) => worker.canAnswer)
    if (running !== undefined) return running
    const worker = await this.acquire(undefined, signal)
    this.release(worker)
    return worker
  }

  #growWarm(recipe: Recipe): void {
    const recipes = new Set([recipe, ...[...this.#workers].flatMap((worker) => worker.recipe ?? [])])
    const wanted = Math.min(MAX_WARM_WORKERS, WORKERS_PER_RECIPE * recipes.size)
    if (this.#workers.size < wanted && this.#launching === 0 && this.#backOff === undefined) this.#launch(recipe)
  }

  async #wait(signal?: AbortSignal): Promise<Worker> {
    const waiter = { ...deferred<Worker>(), since: performance.now() }
    this.#waiters.add(waiter)
    this.#grow()
    try {
      return await abortable(signal, waiter.promise)
    } catch (error) {
      if (!this.#waiters.delete(waiter)) waiter.promise.then((worker) => this.release(worker)).catch(() => {})
      throw error
    }
  }

  #grow(): void {
    if (this.#backOff !== undefined && this.#workers.size > 0) return
    // One launch finds out whether the distro starts at all.
    const parallel = this.#workers.size === 0 ? 1 : PARALLEL_LAUNCHES
    const wanted = Math.min(this.#waiters.size, parallel, MAX_WORKERS - this.#workers.size)
    while (this.#launching < wanted) this.#launch()
  }

  #launch(recipe?: Recipe): void {
    if (this.#closure !== undefined) return
    this.#launching++
    void this.#options.start().then(
      (worker) => {
        this.#launching--
        this.#adopt(worker, recipe)
      },
      (error: Error) => {
        this.#launching--
        this.#onLaunchFailure(error)
      },
    )
  }

  #adopt(worker: Worker, recipe?: Recipe): void {
    if (this.#closure !== undefined) return void worker.close()
    this.#workers.add(worker)
    this.#identity = worker.identity
    void worker.closed.then(() => {
      this.#detached.delete(worker)
      this.#remove(worker)
      if (this.hasWorker) return
      this.#identity = undefined
      this.#generation++
    })
    if (recipe !== undefined) worker.warm(recipe)
    this.release(worker)
    // Questions pass the new worker on to each other first, and need no further one.
    setImmediate(() => this.#grow())
  }

  #onLaunchFailure(error: Error): void {
    if (this.#closure !== undefined) return
    // Running workers often go on while new launches fail, so calls keep their turn for the start-up budget.
    const overdue = performance.now() - this.#options.startupMs
    this.#reject(error, ({ since }) => this.#workers.size === 0 || since <= overdue)
    clearTimeout(this.#backOff)
    this.#backOff = setTimeout(() => {
      this.#backOff = undefined
      this.#grow()
    }, BACK_OFF_MS).unref()
  }

  #reject(error: Error, applies: (waiter: Waiter) => boolean): void {
    for (const waiter of [...this.#waiters].filter(applies)) {
      this.#waiters.delete(waiter)
      waiter.reject(error)
    }
  }

  #remove(worker: Worker): void {
    this.#idle.remove(worker)
    if (this.#workers.delete(worker)) this.#grow()
  }
}
