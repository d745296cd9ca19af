import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { OutputCapture, SpillStore } from '@dsh-wsl/core'
import type { Caller } from '@dsh-wsl/host'
import { abortedError, presentCall, presentResult } from '@dsh-wsl/host/command-tool'
import { checkArguments, PARAMETERS } from './arguments.ts'
import type { Config } from './config.ts'
import { describeTool } from './description.ts'
import { awaitResult } from './foreground.ts'
import { startInBackground } from './jobs.ts'
import { cardFacts, renderResult, RESULT } from './result.ts'
import { prepareCall } from './start.ts'
import { timeoutOf } from './timeout.ts'

export function wslTool(caller: Caller, config: Config): ToolDefinition {
  const spills = new SpillStore()
  return defineTool({
    name: config.toolName,
    description: describeTool(config),
    parameters: PARAMETERS,
    output: {
      schema: RESULT,
      render: (_args, result) => [{ type: 'text', text: renderResult(result) }],
      presentationMeta: (_args, result) => ({ wsl: cardFacts(result) }),
    },
    isConcurrencySafe: () => true,
    presentCall,
    presentResult,
    async execute(args, exec) {
      checkArguments(args)
      // A nested call comes from a program, which may parse the output.
      const output = new OutputCapture(spills, { isExact: exec.parent !== undefined })
      const orAborted = (error: unknown): never => {
        throw exec.signal.aborted ? abortedError() : error
      }
      const start = await prepareCall(caller, args, exec).catch(orAborted)
      const call = { ctx: caller.ctx, exec, command: args.command, output }
      if (args.run_in_background) return startInBackground(call, start).catch(orAborted)
      return awaitResult(call, await start(output, exec.signal).catch(orAborted), timeoutOf(args.timeoutMs, config))
    },
  })
}
