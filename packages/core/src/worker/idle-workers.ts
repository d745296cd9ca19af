import type { Recipe } from '../protocol/recipe.ts'
import type { Worker } from './worker.ts'

/** The workers that nobody is using, each until its idle time is up. */
export class IdleWorkers {
  readonly #idleMs: () => number
  readonly #retire: (worker: Worker) => void
  /** Longest idle first. */
  readonly #timers = new Map<Worker, NodeJS.Timeout>()

  constructor(idleMs: () => number, retire: (worker: Worker) => void) {
    this.#idleMs = idleMs
    this.#retire = retire
  }

  get all(): Worker[] {
    return [...this.#timers.keys()]
  }

  /** For a worker that is already idle, its idle time starts again. */
  add(worker: Worker): void {
    this.remove(worker)
    this.#timers.set(worker, setTimeout(this.#retire, this.#idleMs(), worker).unref())
  }

  remove(worker: Worker): void {
    clearTimeout(this.#timers.get(worker))
    this.#timers.delete(worker)
  }

  /** The worker that can serve the recipe soonest. Otherwise it prefers one that keeps no spare. */
  take(recipe: Recipe | undefined): Worker | undefined {
    const { all } = this
    const matching = all.filter((worker) => recipe !== undefined && worker.recipe === recipe)
    // Takes the most recently used of the ready workers, so that the others can time out.
    const ready = matching.findLast((worker) => worker.hasReadySpare)
    const worker = ready ?? matching[0] ?? all.find((other) => other.recipe === undefined) ?? all[0]
    if (worker !== undefined) this.remove(worker)
    return worker
  }
}
