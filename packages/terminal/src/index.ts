import type { Context } from '@deepseek-ai/cordis'
import { announce, openWslOnDemand } from '@dsh-wsl/host'
import { backendConfig } from './backend-config.ts'
import { wslBackend } from './backend.ts'
import type { Config } from './config.ts'
import { wslSpawner } from './spawner.ts'

export { backendConfig } from './backend-config.ts'
export { Config } from './config.ts'
export { type Placement, terminalPatch } from './rows.ts'
export const name = 'dsh-wsl-terminal'
export const inject: string[] = ['terminals', 'sandboxPolicy']

/** A terminal takes its worker with it, so one is idle only between the steps of opening. */
const IDLE_MS = 2000

export function apply(ctx: Context, config: Config): void {
  const spawner = wslSpawner(ctx, config, openWslOnDemand(ctx, IDLE_MS))
  ctx.terminals.registerBackend(wslBackend(ctx, backendConfig(config), spawner))
  announce(ctx, (inventory) => (inventory.terminalTypes ??= []).push(config.backendType))
}
