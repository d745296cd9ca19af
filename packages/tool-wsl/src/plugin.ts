import type { Context } from '@deepseek-ai/cordis'
import { afterLoading, announce, distroNames, joinRuntime, warmUpOnEachTurn } from '@dsh-wsl/host'
import { registerTool } from '@dsh-wsl/host/command-tool'
import type { Config } from './config.ts'
import { nameToolInPage } from './page.ts'
import { wslTool } from './tool.ts'

export const inject: string[] = ['tools', 'sandboxPolicy']

export function apply(ctx: Context, config: Config): void {
  const { member } = joinRuntime(ctx, config.wslPath)
  const { wsl } = member
  const caller = { ctx, member, settings: config }
  wsl.idleMs = config.idleMs
  registerTool(ctx, wslTool(caller, config))
  nameToolInPage(ctx, config.toolName)
  if (config.warmUp) warmUpOnEachTurn(ctx, () => caller)
  announce(ctx, (inventory) =>
    Object.assign(inventory, { wslTool: config.toolName, distros: distroNames(wsl, config.distro) }),
  )
  afterLoading(ctx, () => wsl.catalogue.known())
}
