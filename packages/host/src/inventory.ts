import type { Context } from '@deepseek-ai/cordis'
import { type Bilingual, sameName } from '@dsh-wsl/core'
import type { WslSettings } from './config.ts'
import { contain } from './containment.ts'

/** What the loaded plugins provide. Plain data only, since each package has its own copy of this module. */
export interface Inventory {
  wslTool?: string
  /** The distros to work in, the default one first. Empty until WSL has listed them. */
  distros?: string[]
  shellTool?: string
  /** The terminal types that are registered. */
  terminalTypes?: string[]
  /** True if the host ships no `terminal_*` tools for us to mount. */
  lacksTerminalTools?: boolean
  /** Present while the files plugin is loaded. `problem` says why it does not serve the host's file tools. */
  fileTools?: { problem?: Bilingual }
}

export interface SharedSettings extends WslSettings {
  warmUp?: boolean | undefined
  gpu?: boolean | undefined
  allow?: readonly string[] | undefined
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    'dsh-wsl/inventory'(inventory: Inventory): void
    'dsh-wsl/settings'(): SharedSettings
  }
}

/** Adds this plugin to the inventory. It uses an event, not a service, since any plugin may be installed alone. */
export function announce(ctx: Context, describe: (inventory: Inventory) => void): () => unknown {
  return ctx.on('dsh-wsl/inventory', (inventory) => contain(ctx, () => describe(inventory)))
}

/** Call at the time of use, so that the order of loading does not matter. */
export function takeInventory(ctx: Context): Inventory {
  const inventory: Inventory = {}
  ctx.emit('dsh-wsl/inventory', inventory)
  return inventory
}

/** Offers the `wsl` tool's settings to the other plugins, so that the user sets the distro in one place. */
export function shareSettings(ctx: Context, { distro, user, wslPath, warmUp, gpu, allow }: SharedSettings): void {
  ctx.on('dsh-wsl/settings', () => ({ distro, user, wslPath, warmUp, gpu, allow }))
}

/** A plugin's own settings, with the `wsl` tool's for whatever it leaves out. */
export function settingsFor(ctx: Context, own: WslSettings): SharedSettings {
  const tool = (ctx.bail('dsh-wsl/settings') as SharedSettings | undefined) ?? {}
  const isToolsDistro = own.distro === undefined || tool.distro === undefined || sameName(own.distro, tool.distro)
  return {
    distro: own.distro ?? tool.distro,
    user: own.user ?? (isToolsDistro ? tool.user : undefined),
    wslPath: own.wslPath ?? tool.wslPath,
    warmUp: tool.warmUp ?? true,
    gpu: tool.gpu,
    allow: tool.allow,
  }
}
