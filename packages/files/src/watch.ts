import { setTimeout as delay } from 'node:timers/promises'
import type { Distro } from '@dsh-wsl/core'

const POLL_MS = 1000

/**
 * Reports changes to a file, or to a folder's entries, until `signal` is aborted. It polls, because the share sends no
 * events and a stock distro has no watcher program. It pauses while no worker is running, so that WSL can stop.
 */
export async function watchByPolling(
  distro: Distro,
  path: string,
  changed: () => void,
  signal: AbortSignal,
): Promise<void> {
  const { reader } = distro.files
  let last = await reader.fingerprint(path)
  const poll = async (): Promise<void> => {
    for (;;) {
      await delay(POLL_MS, undefined, { signal, ref: false })
      if (!reader.hasWorker && !distro.hasWorker) continue
      const now = await reader.fingerprint(path).catch(() => last)
      if (now !== last && !signal.aborted) changed()
      last = now
    }
  }
  poll().catch(() => {})
}
