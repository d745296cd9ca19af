import { abortable, EXPIRED, within } from '@dsh-wsl/core'

/** Short, because every turn starts by reading its instruction files. */
const WAIT_MS = 5000
const RETRY_MS = 5000

/** Keeps reads from waiting for a distro that is absent or stuck. */
export class Availability {
  readonly #unavailableUntil = new Map<string, number>()

  /** `undefined` if the distro fails or is slow. Further reads then give up at once, until it answers or a while has passed. */
  async attempt<T extends object>(
    distro: string,
    work: () => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T | undefined> {
    const key = distro.toLowerCase()
    if (performance.now() < (this.#unavailableUntil.get(key) ?? 0)) return undefined
    const pending = work().catch(() => void this.#unavailableUntil.set(key, performance.now() + RETRY_MS))
    const outcome = await abortable(signal, within(WAIT_MS, pending))
    if (outcome !== EXPIRED) return outcome
    this.#unavailableUntil.set(key, Infinity)
    void pending.then((late) => late && this.#unavailableUntil.delete(key))
    return undefined
  }
}
