import type { Context } from '@deepseek-ai/cordis'
import { scrubbedParentEnv } from '@deepseek-ai/dsh-subprocess'
import { sameName, Wsl } from '@dsh-wsl/core'
import type { WslSettings } from './config.ts'
import { takeInventory } from './inventory.ts'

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

/** A plugin's own settings, with the `wsl` tool's for whatever it leaves out. */
export function settingsFor(ctx: Context, own: WslSettings): WslSettings {
  const tool = takeInventory(ctx).tool?.settings ?? {}
  const isToolsDistro = own.distro === undefined || tool.distro === undefined || sameName(own.distro, tool.distro)
  return {
    distro: own.distro ?? tool.distro,
    user: own.user ?? (isToolsDistro ? tool.user : undefined),
    wslPath: own.wslPath ?? tool.wslPath,
  }
}

/** WSL by `wslPath`, for a plugin that learns it only at the time of use. */
export function openWslOnDemand(ctx: Context, idleMs: number): (wslPath: string | undefined) => Wsl {
  const opened = new Map<string | undefined, Wsl>()
  return (wslPath) => {
    const wsl = opened.get(wslPath) ?? openWsl(ctx, { wslPath, idleMs })
    opened.set(wslPath, wsl)
    return wsl
  }
}
