import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { consume, type Distro, type Member, type OutputCapture, type UserProcess } from '@dsh-wsl/core'
import { authorize, type Caller, type ConfinedMode } from '@dsh-wsl/host'
import { approve } from './approve.ts'
import type { Arguments } from './arguments.ts'
import { checkPrivateTmp } from './hints/private-tmp.ts'
import { translateVariables } from './host-variables.ts'

export interface Running {
  process: UserProcess
  member: Member
  distro: Distro
  directory: string
  confinedTo: ConfinedMode | undefined
  /** What the model should know, whatever the outcome. */
  notes: string[]
}

export type Start = (output: OutputCapture, signal: AbortSignal) => Promise<Running>

/** Resolves the target and gets approval. Returns a function that starts the command. */
export async function prepareCall(caller: Caller, args: Arguments, exec: ToolExecution): Promise<Start> {
  const { ctx, member } = caller
  const notes: string[] = []
  const authorized = await authorize(caller, {
    agent: exec.agent,
    signal: exec.signal,
    directory: args.workdir,
    distro: args.distro,
    user: args.user,
    requestedMode: args.sandbox_permissions,
    allow: args.allow,
    async approve(need) {
      await checkPrivateTmp(caller, exec, args, need)
      notes.push(...(await approve(ctx, exec, args, need)))
    },
  })
  const { distro, target } = authorized
  const directory = await distro.paths.toLinux(target.directory, exec.signal)
  return async (output, signal) => {
    const variables = await translateVariables(ctx.get('shellEnv')?.collect(exec) ?? {}, distro, signal)
    const command = { script: args.command, directory, variables, hasStdin: Boolean(args.stdin) }
    const process = await authorized.spawn(command, signal)
    process.stdin?.end(args.stdin)
    for (const name of ['stdout', 'stderr'] as const) consume(process[name], (bytes) => output[name].push(bytes))
    void process.ended.then(() => output.close())
    return { process, member, distro, directory, confinedTo: authorized.confinedTo, notes }
  }
}
