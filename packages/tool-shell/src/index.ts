import type { Context } from '@deepseek-ai/cordis'
import { startContained } from '@dsh-wsl/host/containment'
import type { Config } from './config.ts'

export { Config } from './config.ts'
export const name = 'dsh-wsl-shell'

export function apply(ctx: Context, config: Config): Promise<void> {
  return startContained(ctx, config, () => import('./plugin.ts'))
}
