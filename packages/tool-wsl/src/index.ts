import type { Context } from '@deepseek-ai/cordis'
import { afterLoading, announce, distroNames, openWsl, registerTool, shareSettings } from '@dsh-wsl/host'
import type { Config } from './config.ts'
import { wslTool } from './tool.ts'

export { Config } from './config.ts'
export const name = 'dsh-wsl-tool'
export const inject: string[] = ['tools', 'sandboxPolicy']

export function apply(ctx: Context, config: Config): void {
  const wsl = openWsl(ctx, config)
  registerTool(ctx, wslTool(ctx, config, wsl))
  shareSettings(ctx, config)
  announce(ctx, (inventory) =>
    Object.assign(inventory, { wslTool: config.toolName, distros: distroNames(wsl, config.distro) }),
  )
  afterLoading(ctx, () => wsl.catalogue.known())
}
