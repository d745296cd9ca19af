import type { Scope, TestAgent } from '../host/types.ts'
import type { Rig } from '../rig.ts'
import { command, type Plan, race, type Row } from './measure.ts'

export const LAUNCH_PER_CALL = 'one wsl.exe a call'

function register({ ctx }: Scope, wslPath: string): void {
  const { execFile } = process.getBuiltinModule('node:child_process')
  ctx.get('tools')?.register({
    name: 'wsl_launch',
    description: 'benchmark baseline',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text: text as string }] },
    execute: (args) =>
      new Promise((resolve) => {
        const { command: script, stdin } = args as { command: string; stdin?: string }
        // A Windows command line holds 32,767 characters, so a long script has to go through stdin.
        const isLong = script.length > 30_000
        const argv = ['--cd', '/', '--exec', '/bin/bash', ...(isLong ? ['-l'] : ['-lc', script])]
        execFile(wslPath, argv, (_error, stdout) => resolve(stdout)).stdin?.end(isLong ? script : stdin)
      }),
  })
}

/** The plain way to build a `wsl` tool: one wsl.exe and one login shell for each call. */
export function addLaunchPerCallTool(rig: Rig): Promise<void> {
  return rig.host.evaluate(register, rig.standIn.wslPath)
}

export async function againstLaunch(
  agent: TestAgent,
  row: { name: string; script: string; stdin?: string; expect: string; target?: number },
  plan: Plan,
): Promise<Row> {
  const { name, script, stdin, expect, target } = row
  const [ours, value] = await race(
    agent,
    [command('wsl', script, expect, { stdin }), command('wsl_launch', script, expect, { stdin })],
    plan,
  )
  return { name, ours, against: { name: LAUNCH_PER_CALL, value, target } }
}
