import { setTimeout as delay } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { scrubbedParentEnv } from '@deepseek-ai/dsh-subprocess'
import { pickDistro, workingDistros, Wsl } from '@dsh-wsl/core'

/** The host is still busy for a moment after its last row has loaded. */
const SETTLE_MS = 200

interface Options {
  wslPath?: string | undefined
  idleMs?: number
}

export function createWsl(options: Options): Wsl {
  return new Wsl({ ...options, environment: scrubbedParentEnv })
}

/** WSL for as long as the plugin is loaded. */
export function openWsl(ctx: Context, options: Options): Wsl {
  const wsl = createWsl(options)
  ctx.effect(() => () => wsl.close())
  return wsl
}

/** Once the host has started, so that WSL cannot slow that, and every other plugin is there. */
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

/** The names known so far, with the one that a call gets by default first. */
export function distroNames({ catalogue }: Wsl, configured: string | undefined): string[] {
  const installed = catalogue.known()
  const distros = [pickDistro(installed, configured) ?? [], workingDistros(installed)].flat()
  return [...new Set(distros.map(({ name }) => name))]
}
