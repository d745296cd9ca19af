import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { abortable, type Distro, OutputCapture, resolveTarget } from '@dsh-wsl/core'
import type { SpillStore, Started, Wsl } from '@dsh-wsl/core'
import { assertNotNarrowed, currentDirectory, decideAccess, policyOf, requireApproval } from '@dsh-wsl/host'
import { approvalReason } from './approval-reason.ts'
import type { Arguments } from './arguments.ts'
import type { Config } from './config.ts'

export interface Services {
  ctx: Context
  config: Config
  wsl: Wsl
  spills: SpillStore
}

export interface Running {
  execution: Started
  output: OutputCapture
  distro: Distro
  directory: string
}

/** Finds where the command is to run, gets leave to run it there, and starts it. */
export async function startCommand(services: Services, args: Arguments, exec: ToolExecution): Promise<Running> {
  const { ctx, config, wsl, spills } = services
  const { agent, signal } = exec
  const policy = policyOf(ctx, agent)
  const current = await currentDirectory(ctx, agent, policy, signal)
  const target = await abortable(
    signal,
    resolveTarget(wsl.catalogue, { current, directory: args.workdir, distro: args.distro, settings: config }),
  )
  const distro = wsl.distro(target.installed, target.user)
  const directory = await distro.paths.toLinux(target.directory, signal)

  if (decideAccess(policy.mode).needsApproval) {
    const { user } = await distro.pool.identity(signal)
    await requireApproval(ctx, exec, approvalReason({ distro: distro.name, user, directory, stdin: args.stdin }))
  }

  const output = new OutputCapture(spills)
  const variables = ctx.get('shellEnv')?.collect(exec)
  const execution = await distro.unconfined.start({
    command: { script: args.command, directory, variables, stdin: args.stdin },
    sink: output.sink,
    signal,
    lastCheck: () => assertNotNarrowed(ctx, agent, policy),
  })
  void execution.ended.then(() => output.close())
  return { execution, output, distro, directory }
}
