import type { Context } from '@deepseek-ai/cordis'
import { type ConfigSchema, rowConfig, type WslSettings, wslSettings } from '@dsh-wsl/host/config'
import { startContained } from '@dsh-wsl/host/containment'

export const name = 'dsh-wsl-files'
export const Config: ConfigSchema<WslSettings> = rowConfig(wslSettings())

export function apply(ctx: Context, settings: WslSettings): Promise<void> {
  // The build puts that folder beside this file, and the rest of the plugin elsewhere.
  const ripgrepFolder = new URL('ripgrep/', import.meta.url)
  return startContained(ctx, { settings, ripgrepFolder }, () => import('./plugin.ts'))
}
