import type { Context } from '@deepseek-ai/cordis'
import { type ConfigSchema, rowConfig } from '@dsh-wsl/host/config'
import { startContained } from '@dsh-wsl/host/containment'

export const name = 'dsh-wsl-doctor'
export const Config: ConfigSchema<object> = rowConfig({})

export function apply(ctx: Context, config: object): Promise<void> {
  return startContained(ctx, config, () => import('./plugin.ts'))
}
