/** A global symbol, since each package has its own copy of this module. */
export const EXPIRED: unique symbol = Symbol.for('dsh-wsl/expired')

/** A timer this late means that the host was suspended. Input that arrived meanwhile gets time to be read first. */
const LATE_MS = 500

/** Settles as `work` does, or with `EXPIRED` after `ms`. The work itself goes on. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | typeof EXPIRED> {
  let timer: NodeJS.Timeout | undefined
  const dueAt = Date.now() + ms
  const expiry = new Promise<typeof EXPIRED>((resolve) => {
    timer = setTimeout(() => {
      if (Date.now() - dueAt < LATE_MS) resolve(EXPIRED)
      else timer = setTimeout(resolve, LATE_MS, EXPIRED)
    }, ms)
  })
  try {
    return await Promise.race([work, expiry])
  } finally {
    clearTimeout(timer)
  }
}

/** Settles as `work` does, or rejects with the signal's reason. The work itself goes on. */
export function abortable<T>(signal: AbortSignal | undefined, work: Promise<T>): Promise<T> {
  if (signal === undefined) return work
  return new Promise<T>((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error)
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort, { once: true })
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

/** A promise that may be rejected while nobody waits: an unhandled rejection would end the host. */
export function deferred<T = void>(): PromiseWithResolvers<T> {
  const result = Promise.withResolvers<T>()
  result.promise.catch(() => {})
  return result
}
