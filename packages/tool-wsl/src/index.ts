import type { Context } from '@deepseek-ai/cordis'
import { startContained } from '@dsh-wsl/host/containment'
import { shareSettings } from '@dsh-wsl/host/inventory'
import type { Config } from './config.ts'

export { Config } from './config.ts'
export const name = 'dsh-wsl-tool'

export function apply(ctx: Context, config: Config): Promise<void> {
  // The other plugins must use the chosen distro and user even if the tool fails to start.
  shareSettings(ctx, config)
  return startContained(ctx, config, () => import('./plugin.ts'))
}
