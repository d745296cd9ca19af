// Registration, cancellation and display, shared by the `wsl` and `shell` tools.
import type { Context } from '@deepseek-ai/cordis'
import { HarnessError } from '@deepseek-ai/dsh-llm'
import { parseExitStatus } from '@deepseek-ai/dsh-shell'
import type {} from '@deepseek-ai/dsh-shell-env'
import { TOOL_ABORTED } from '@deepseek-ai/dsh-tools'
import type { TerminalCallView, ToolDefinition, ToolResult, ToolResultView } from '@deepseek-ai/dsh-tools'

/** Catches a duplicate name instead of checking first, because later hosts refuse lookups while they start. */
export function registerTool(ctx: Context, tool: ToolDefinition): void {
  try {
    ctx.tools.register(tool)
  } catch (cause) {
    const remedy = `If another plugin has a tool named "${tool.name}", remove it, or set this row's \`toolName\``
    throw new Error(`${(cause as Error).message}. ${remedy}`, { cause })
  }
}

/** The error that the host recognises as a cancelled call. */
export function abortedError(message = 'tool call aborted'): Error {
  return Object.assign(new HarnessError(message, TOOL_ABORTED), { name: 'AbortError' })
}

export function presentCall(args: { command: string; description?: string; workdir?: string }): TerminalCallView {
  const { command, description, workdir } = args
  return { card: 'terminal', title: command, ...(description && { description }), ...(workdir && { cwd: workdir }) }
}

export function presentResult(_args: unknown, { content: [block], isError }: ToolResult): ToolResultView | undefined {
  // A command that is still running has no exit status to show.
  if (isError || block?.type !== 'text' || /(^started|moved to) background job \S+$/m.test(block.text)) return undefined
  const { body, ...status } = parseExitStatus(block.text)
  return { card: 'terminal', output: body, ...status }
}
