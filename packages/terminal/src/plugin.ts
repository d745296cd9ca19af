import type { Context } from '@deepseek-ai/cordis'
import { afterLoading, announce, warmUpOnEachTurn } from '@dsh-wsl/host'
import { backendConfig } from './backend-config.ts'
import type { Config } from './config.ts'
import { inTerminalRegistry } from './registry.ts'
import { TerminalTypes } from './types.ts'

export const inject: string[] = ['sandboxPolicy']

export function apply(outer: Context, config: Config): void {
  const stock = backendConfig(config)
  inTerminalRegistry(outer, (ctx) => {
    const types = new TerminalTypes(ctx, config, stock)
    afterLoading(ctx, () => types.refresh())
    announce(ctx, (inventory) => types.describe(inventory))
    warmUpOnEachTurn(ctx, () => types.callerToWarm())
    ctx.on('tools/pre-execute', (exec, next) => types.beforeCall(exec)?.then(next) ?? next())
  })
}
