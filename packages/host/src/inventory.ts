import type { Context } from '@deepseek-ai/cordis'
import type { WslSettings } from './config.ts'

/** What the loaded plugins say of themselves. Plain data only: each package carries its own copy of this module. */
export interface Inventory {
  tool?: { name: string; settings: WslSettings }
  shellTool?: string
  /** The terminal types that are registered. */
  terminalTypes?: string[]
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    'dsh-wsl/inventory'(inventory: Inventory): void
  }
}

/** An event rather than a service, since any of the plugins may be installed without the others. */
export function announce(ctx: Context, describe: (inventory: Inventory) => void): void {
  ctx.on('dsh-wsl/inventory', describe)
}

/** Call at the time of use, so that the order of loading does not matter. */
export function takeInventory(ctx: Context): Inventory {
  const inventory: Inventory = {}
  ctx.emit('dsh-wsl/inventory', inventory)
  return inventory
}
