import { abortable, deferred } from '../deadline.ts'
import { MAX_WORKERS } from '../limits.ts'
import type { Identity } from './identity.ts'
import { IdleWorkers, type Taken } from './idle-workers.ts'
import type { Recipe } from './slot.ts'
import { type Answer, type Worker, WorkerGone } from './worker.ts'

export interface PoolOptions {
  distro: string
  start(): Promise<Worker>
  idleMs: number
  startupMs: number
}

interface Waiter extends PromiseWithResolvers<Worker> {
  since: number
}

/** A worker that slept with the machine may be stuck, and must show life before it is trusted with a command. */
const PING_AFTER_MS = 30_000
const PARALLEL_LAUNCHES = 4
/** Launching again and again at a stuck WSL only piles up processes. */
const BACK_OFF_MS = 5000
/** How far the pool grows merely to have spares ready. */
const MAX_WARM_WORKERS = 4
const ATTEMPTS = 3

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
    this.#idle = new IdleWorkers(options.idleMs, (worker) => this.#retire(worker))
  }

  /** A place for what is learnt about the distro. It is made anew once no worker is left, since the distro may restart. */
  memory<T>(create: () => T): () => T {
    let held = { generation: this.#generation, value: create() }
    return () => {
      if (held.generation !== this.#generation) held = { generation: this.#generation, value: create() }
      return held.value
    }
  }

  async identity(signal?: AbortSignal): Promise<Identity> {
    return this.#identity ?? this.#borrow((worker) => Promise.resolve(worker.identity), signal)
  }

  ask(helper: string, signal?: AbortSignal): Promise<Answer> {
    return this.#borrow((worker) => worker.ask(helper), signal)
  }

  /** Hands a worker to `use`, which must release or detach it. If that worker turns out dead, another takes over. */
  async lease<T>(recipe: Recipe | undefined, use: (worker: Worker) => Promise<T>, signal?: AbortSignal): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      signal?.throwIfAborted()
      if (this.#closure !== undefined) throw this.#closure
      const { worker, idleForMs } = this.#takeIdle(recipe) ?? { worker: await this.#wait(signal) }
      const using = (idleForMs ?? 0) > PING_AFTER_MS ? worker.ping().then(() => use(worker)) : use(worker)
      try {
        return await using
      } catch (error) {
        if (!(error instanceof WorkerGone)) {
          this.release(worker)
          throw error
        }
        this.#remove(worker)
        // A shutdown ends all workers at once, and only those that were started since count as attempts.
        if (idleForMs !== undefined) attempt--
        if (attempt === ATTEMPTS) throw error
      }
    }
  }

  release(worker: Worker): void {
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
    if (worker.recipe?.recurring && this.#workers.size + this.#launching === 0) this.#launch(worker.recipe)
  }

  async close(reason: Error): Promise<void> {
    this.#closure = reason
    clearTimeout(this.#backOff)
    this.#reject(reason, () => true)
    await Promise.all([...this.#workers, ...this.#detached].map((worker) => worker.close()))
  }

  #borrow<T>(use: (worker: Worker) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const useOnce = async (worker: Worker): Promise<T> => {
      const result = await use(worker)
      this.release(worker)
      return result
    }
    return abortable(signal, this.lease(undefined, useOnce, signal))
  }

  #takeIdle(recipe: Recipe | undefined): Taken | undefined {
    const taken = this.#idle.take(recipe)
    const worker = taken?.worker
    if (recipe?.recurring && worker?.recipe?.recurring && !(worker.recipe === recipe && worker.hasReadySpare)) {
      this.#growWarm(recipe)
    }
    return taken
  }

  /** A call has to wait for its shell. With two workers to a recipe, one prepares while the other runs. */
  #growWarm(recipe: Recipe): void {
    const recipes = new Set([recipe, ...[...this.#workers].flatMap((worker) => worker.recipe ?? [])])
    const wanted = Math.min(MAX_WARM_WORKERS, 2 * [...recipes].filter(({ recurring }) => recurring).length)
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
      if (this.#workers.size + this.#detached.size > 0) return
      this.#identity = undefined
      this.#generation++
    })
    if (recipe !== undefined) worker.warm(recipe)
    this.release(worker)
    this.#grow()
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

  #retire(worker: Worker): void {
    this.#remove(worker)
    void worker.close()
  }

  #remove(worker: Worker): void {
    this.#idle.remove(worker)
    if (this.#workers.delete(worker)) this.#grow()
  }
}
