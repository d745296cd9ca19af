import type { Context } from '@deepseek-ai/cordis'
import { scrubbedParentEnv } from '@deepseek-ai/dsh-subprocess'
import { Wsl } from '@dsh-wsl/core'

/** WSL for as long as the plugin is loaded. Nothing here waits for it, so a missing WSL cannot slow the host. */
export function openWsl(ctx: Context, options: { wslPath?: string | undefined; idleMs?: number }): Wsl {
  const wsl = new Wsl({ ...options, environment: scrubbedParentEnv })
  ctx.effect(() => {
    const listing = setTimeout(() => wsl.catalogue.known())
    return () => {
      clearTimeout(listing)
      return wsl.close()
    }
  })
  return wsl
}
