import { setTimeout as delay } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'

/** The host is still busy for a moment after its last row has loaded. */
const SETTLE_MS = 200

/** Runs `task` once the host has started, so that WSL cannot slow the start and all other plugins are loaded. */
export function afterLoading(ctx: Context, task: () => unknown): void {
  const loader = ctx.get('loader') as { await?(): Promise<void> } | undefined
  ctx.effect(() => {
    const unloaded = new AbortController()
    Promise.resolve(loader?.await?.())
      .then(() => delay(SETTLE_MS, undefined, { signal: unloaded.signal }))
      .then(task)
      .catch(() => {})
    return () => unloaded.abort()
  })
}
