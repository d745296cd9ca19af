import type { Context } from '@deepseek-ai/cordis'
import { sandboxDenialMarker } from '@deepseek-ai/dsh-sandbox'
import { defineTool } from '@deepseek-ai/dsh-tools'
import { abortedError, presentCall, presentResult, registerTool } from '@dsh-wsl/host/command-tool'
import { announce, takeInventory } from '@dsh-wsl/host/inventory'
import type { Config } from './config.ts'
import { shellTool } from './tool.ts'

export { inject } from './tool.ts'

export function apply(ctx: Context, { toolName }: Config): void {
  const tool = shellTool(ctx, {
    toolName,
    abortedError,
    denialMarker: sandboxDenialMarker,
    wslToolName: () => takeInventory(ctx).wslTool,
  })
  registerTool(ctx, defineTool({ ...tool, presentCall, presentResult }))
  announce(ctx, (inventory) => (inventory.shellTool = toolName))
}
