import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { abortable, type Distro, resolveTarget, SandboxFailure, unwrap } from '@dsh-wsl/core'
import type { OutputCapture, Started, Wsl } from '@dsh-wsl/core'
import { assertNotNarrowed, type ConfinedMode, currentDirectory, grantAccess, policyOf } from '@dsh-wsl/host'
import { approve } from './approve.ts'
import type { Arguments } from './arguments.ts'
import type { Config } from './config.ts'

export interface Services {
  ctx: Context
  config: Config
  wsl: Wsl
}

export interface Running {
  execution: Started
  distro: Distro
  directory: string
  confinedTo: ConfinedMode | undefined
  /** What the model should know, whatever the outcome. */
  notes: string[]
}

export type Start = (output: OutputCapture, signal: AbortSignal) => Promise<Running>

/** Finds where the command is to run and gets leave to run it there. Only what this returns runs it. */
export async function authorize(
  services: Services,
  args: Arguments,
  exec: ToolExecution,
  mayRetry = true,
): Promise<Start> {
  const { ctx, config, wsl } = services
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
  const runner = grant.confined ?? distro.unconfined
  return async (output, startSignal) => {
    try {
      const execution = await runner.start({
        command: { script: args.command, directory, variables: ctx.get('shellEnv')?.collect(exec), stdin: args.stdin },
        sink: output.sink,
        signal: startSignal,
        lastCheck: () => assertNotNarrowed(ctx, agent, policy),
      })
      void execution.ended.then(() => output.close())
      return { execution, distro, directory, confinedTo: grant.confinedTo, notes }
    } catch (error) {
      // The sandbox may have been planned for a folder that has since moved.
      if (!(error instanceof SandboxFailure) || !mayRetry || grant.needsApproval) throw error
      return (await authorize(services, args, exec, false))(output, startSignal)
    }
  }
}
