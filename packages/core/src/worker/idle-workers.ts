import type { Recipe } from './slot.ts'
import type { Worker } from './worker.ts'

export interface Taken {
  worker: Worker
  /** Absent for a worker that was never idle. */
  idleForMs?: number
}

/** The workers that nobody is using, each until its time is up. */
export class IdleWorkers {
  readonly #idleMs: number
  readonly #retire: (worker: Worker) => void
  /** Longest idle first. */
  readonly #entries = new Map<Worker, { since: number; timer: NodeJS.Timeout }>()

  constructor(idleMs: number, retire: (worker: Worker) => void) {
    this.#idleMs = idleMs
    this.#retire = retire
  }

  add(worker: Worker): void {
    this.#entries.set(worker, { since: Date.now(), timer: setTimeout(this.#retire, this.#idleMs, worker).unref() })
  }

  remove(worker: Worker): void {
    clearTimeout(this.#entries.get(worker)?.timer)
    this.#entries.delete(worker)
  }

  /** The one that can serve the recipe soonest, and failing that the one with the least to lose. */
  take(recipe: Recipe | undefined): Taken | undefined {
    const all = [...this.#entries.keys()]
    const matching = all.filter((worker) => recipe !== undefined && worker.recipe === recipe)
    // The latest of the ready ones, so that the others can reach their idle time.
    const ready = matching.findLast((worker) => worker.hasReadySpare)
    const worker = ready ?? matching[0] ?? all.find(({ hasShell }) => !hasShell) ?? all[0]
    const entry = worker && this.#entries.get(worker)
    if (worker === undefined || entry === undefined) return undefined
    this.remove(worker)
    return { worker, idleForMs: Date.now() - entry.since }
  }
}
