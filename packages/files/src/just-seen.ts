import type { Look } from '@dsh-wsl/core'

/** Caches a file's state for one tick. A tool resolves a path and uses it at once, so one request can serve both. */
export class JustSeen {
  readonly #looks = new Map<string, Look>()

  keep(key: string, look: Look): void {
    this.#looks.set(key, look)
    // Promises that wait for no I/O all settle before the next tick.
    process.nextTick(() => this.#looks.delete(key))
  }

  /** Returns the cached state, unless the file is no larger than `maxBytes` and its content was not read. */
  find(key: string, maxBytes: number): Look | undefined {
    const look = this.#looks.get(key)
    if (look === undefined || 'absence' in look) return look
    const lacksContent = look.type === 'file' && look.bytes === undefined && look.size <= maxBytes
    return lacksContent ? undefined : look
  }
}
