import type { Context } from '@deepseek-ai/cordis'
import { announce, openWsl, registerTool } from '@dsh-wsl/host'
import type { Config } from './config.ts'
import { wslTool } from './tool.ts'

export { Config } from './config.ts'
export const name = 'dsh-wsl-tool'
export const inject: string[] = ['tools', 'sandboxPolicy']

export function apply(ctx: Context, config: Config): void {
  const { distro, user, wslPath, idleMs, toolName } = config
  registerTool(ctx, wslTool(ctx, config, openWsl(ctx, { wslPath, idleMs })))
  announce(ctx, (inventory) => (inventory.tool = { name: toolName, settings: { distro, user, wslPath } }))
}
