import type { Scope } from '../host/types.ts'
import { startRig } from '../rig.ts'
import { againstBash, command, race, type Row } from './measure.ts'

const ECHO = { script: 'echo hello', expect: '^hello\n$' }

/** The plain way to build a `wsl` tool: one wsl.exe and one login shell for each call. */
function addLaunchPerCallTool({ ctx }: Scope, wslPath: string): void {
  const { execFile } = process.getBuiltinModule('node:child_process')
  ctx.get('tools')?.register({
    name: 'wsl_launch',
    description: 'benchmark baseline',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text: text as string }] },
    execute: (args) =>
      new Promise((resolve) => {
        const argv = ['--cd', '/', '--exec', '/bin/bash', '-lc', (args as { command: string }).command]
        execFile(wslPath, argv, (_error, stdout) => resolve(stdout))
      }),
  })
}

export async function* calls(): AsyncGenerator<Row> {
  await using rig = await startRig()
  const { host } = rig
  yield await againstBash(host, { name: 'Warm call, 25 ms gaps', ...ECHO, target: 2 }, { rounds: 200, gapMs: 25 })
  yield await againstBash(host, { name: 'Warm call, back to back', ...ECHO, target: 1 }, { rounds: 4, streak: 50 })
  yield { name: 'Worker launches for those 451 calls', ours: rig.workerLaunches(), unit: '', limit: 2 }

  await host.evaluate(addLaunchPerCallTool, rig.standIn.wslPath)
  const contenders = [
    command('wsl', ECHO.script, ECHO.expect),
    command('wsl_launch', ECHO.script, ECHO.expect),
  ] as const
  const [ours, value] = await race(host, contenders, { rounds: 20, gapMs: 25 })
  yield { name: 'Warm call, 25 ms gaps', ours, against: { name: 'one wsl.exe a call', value, target: 2 } }
}

export async function* confined(): AsyncGenerator<Row> {
  await using rig = await startRig({ mode: 'workspace-write' })
  const { host } = rig
  yield await againstBash(host, { name: 'Confined call, 25 ms gaps', ...ECHO, target: 2 }, { rounds: 200, gapMs: 25 })
  yield await againstBash(host, { name: 'Confined call, back to back', ...ECHO, target: 1 }, { rounds: 8, streak: 50 })
}
