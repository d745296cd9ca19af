import { posix } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Obstacle } from '@dsh-wsl/core'
import { type ApprovalNeed, describeGrant, isWider, literal, requireApproval } from '@dsh-wsl/host'
import type { Arguments } from './arguments.ts'

/** For stdin, and for a command that the reason has to show. */
const MAX_SHOWN_BYTES = 8 * 1024

/** The obstacles that each agent has been told of. */
const told = new WeakMap<object, Set<string>>()

/** The host's prompt shows the command of a direct call, but not that of a call from `run_code`. */
const isCommandUnseen = ({ parent }: ToolExecution): boolean => parent !== undefined

/** Everything that decides what runs has to be here, unless the host's prompt shows it. */
async function reasonFor(exec: ToolExecution, args: Arguments, need: ApprovalNeed): Promise<string> {
  const { signal } = exec
  const { usual, otherUser, confinedTo, obstacle, grants, policy } = need
  const { directory } = need.target
  const user = otherUser ?? (await usual.identity(signal)).user
  const isOthersHome = otherUser !== undefined && directory.kind === 'home'
  const path = isOthersHome ? posix.join(`~${user}`, directory.path) : await usual.paths.toLinux(directory, signal)
  return [
    // The host's button says "Allow once".
    grants.length > 0 &&
      `This lasts until DSH restarts or you type /wsl revoke. In the workspace ${literal(policy.workspaceRoot)}, every agent may ${grants.map(describeGrant).join('; and ')}.`,
    `Run this command in the WSL distro ${usual.name} as ${user}, in ${literal(path)}.`,
    confinedTo === undefined
      ? 'It is unconfined: it can change anything in Linux and in Windows that this user can.'
      : `It is confined to ${confinedTo}: it can change the workspace${grants.length > 0 ? ' and use that access' : ''}.`,
    obstacle && `It cannot be confined, because ${obstacle.cause}.`,
    isCommandUnseen(exec) && `The command is ${literal(args.command)}.`,
    args.justification?.trim() && `The agent says ${literal(args.justification)}.`,
    args.stdin && `Its stdin is ${literal(args.stdin)}`,
  ]
    .filter(Boolean)
    .join(' ')
}

function howToEndPrompts({ agent, name }: ToolExecution, distro: string, obstacle: Obstacle | undefined): string[] {
  if (agent === undefined || obstacle === undefined) return []
  const known = told.get(agent) ?? new Set()
  if (known.has(obstacle.cause)) return []
  told.set(agent, known.add(obstacle.cause))
  const { cause, remedy, rootCommand: command } = obstacle
  const way = command
    ? `offer the user this one call: ${name}(${JSON.stringify({ command, user: 'root', distro })})`
    : `the user can ${remedy}`
  return [`[note: each command needs approval because ${cause}. To end the prompts, ${way}]`]
}

/** Returns only if the user allows the call, and gives the notes for its result. */
export async function approve(
  ctx: Context,
  exec: ToolExecution,
  args: Arguments,
  need: ApprovalNeed,
): Promise<string[]> {
  const { policy, usual, obstacle } = need
  if (args.sandbox_permissions && isWider(args.sandbox_permissions, policy.mode) && !args.justification?.trim()) {
    throw new Error('sandbox_permissions needs a justification: one sentence for the user on why the call needs it.')
  }
  if (need.grants.length > 0 && !args.justification?.trim()) {
    throw new Error('allow needs a justification: one sentence for the user on why the workspace needs it.')
  }
  if (Buffer.byteLength(args.stdin ?? '') > MAX_SHOWN_BYTES) {
    throw new Error(
      `This call needs approval, and its stdin is too long to show to the user (over ${MAX_SHOWN_BYTES} bytes). Write the text to a file in the workspace and read that in the command.`,
    )
  }
  if (isCommandUnseen(exec) && Buffer.byteLength(args.command) > MAX_SHOWN_BYTES) {
    throw new Error(
      `This call needs approval, and its command is too long to show to the user (over ${MAX_SHOWN_BYTES} bytes). Split it into shorter commands, or make the call outside run_code.`,
    )
  }
  const reason = await reasonFor(exec, args, need)
  const notes = howToEndPrompts(exec, usual.name, obstacle)
  await requireApproval(ctx, exec, reason).catch((error: Error) => {
    throw new Error([error.message, ...notes].join('\n'), { cause: error })
  })
  return notes
}
