import type { Context } from '@deepseek-ai/cordis'
import { startContained } from '@dsh-wsl/host/containment'
import type { BackendConfig } from './backend-config.ts'
import type { Config } from './config.ts'

export { Config } from './config.ts'
export { type Placement, terminalPatch } from './rows.ts'
export const name = 'dsh-wsl-terminal'

/**
 * Imported dynamically, so that a missing host package makes a call to this function fail, and not the whole module.
 */
export const backendConfig: (options?: Partial<Config>) => BackendConfig = await import('./backend-config.ts').then(
  (module) => module.backendConfig,
  (error: unknown) => () => {
    throw error
  },
)

export function apply(ctx: Context, config: Config): Promise<void> {
  return startContained(ctx, config, () => import('./plugin.ts'))
}
