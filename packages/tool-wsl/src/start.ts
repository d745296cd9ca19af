import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { abortable, type Distro, OutputCapture, resolveTarget, SandboxFailure, unwrap } from '@dsh-wsl/core'
import type { SpillStore, Started, Wsl } from '@dsh-wsl/core'
import { assertNotNarrowed, type ConfinedMode, currentDirectory, grantAccess, policyOf } from '@dsh-wsl/host'
import { approve } from './approve.ts'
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
  confinedTo: ConfinedMode | undefined
  /** What the model should know, whatever the outcome. */
  notes: string[]
}

/** Finds where the command is to run, gets leave to run it there, and starts it. */
export async function startCommand(
  services: Services,
  args: Arguments,
  exec: ToolExecution,
  mayRetry = true,
): Promise<Running> {
  const { ctx, config, wsl, spills } = services
  const { agent, signal } = exec
  const policy = policyOf(ctx, agent)
  const current = await currentDirectory(ctx, agent, policy, signal)
  const request = { current, directory: args.workdir, distro: args.distro, settings: config }
  const target = await abortable(signal, resolveTarget(wsl.catalogue, request))

  // Until the user agrees, nothing is started as another user.
  const usual = wsl.distro(target.installed, target.user)
  const named = unwrap(args.user ?? '')
  const otherUser = named !== '' && named !== (await usual.pool.identity(signal)).user ? named : undefined
  const distro = otherUser === undefined ? usual : wsl.distro(target.installed, otherUser)

  const access = { mode: policy.mode, requested: args.sandbox_permissions, asOtherUser: otherUser !== undefined }
  const place = { wsl, distro: usual, workspaceRoot: policy.workspaceRoot, defaultDistro: config.distro }
  const grant = await abortable(signal, grantAccess(access, place))
  const question = { args, grant, mode: policy.mode, usual, otherUser, directory: target.directory }
  const notes = grant.needsApproval ? await approve(ctx, exec, question) : []

  const directory = await distro.paths.toLinux(target.directory, signal)
  const output = new OutputCapture(spills)
  try {
    const execution = await (grant.confined ?? distro.unconfined).start({
      command: { script: args.command, directory, variables: ctx.get('shellEnv')?.collect(exec), stdin: args.stdin },
      sink: output.sink,
      signal,
      lastCheck: () => assertNotNarrowed(ctx, agent, policy),
    })
    void execution.ended.then(() => output.close())
    return { execution, output, distro, directory, confinedTo: grant.confinedTo, notes }
  } catch (error) {
    // The sandbox may have been planned for a folder that has since moved.
    if (error instanceof SandboxFailure && mayRetry && !grant.needsApproval)
      return startCommand(services, args, exec, false)
    throw error
  }
}
