import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Obstacle } from '@dsh-wsl/core'
import { type ApprovalNeed, isWider, requireApproval } from '@dsh-wsl/host'
import { isCommandUnseen, reasonFor } from './approval-reason.ts'
import type { Arguments } from './arguments.ts'

/** The most stdin, or command text, that an approval will quote. */
const MAX_SHOWN_BYTES = 8 * 1024
/** A longer justification could push the facts after it out of the user's sight. */
const MAX_JUSTIFICATION_CHARS = 1000

/** The obstacles that each agent has been told of. */
const told = new WeakMap<object, Set<string>>()

function howToEndPrompts({ agent, name }: ToolExecution, distro: string, obstacle: Obstacle | undefined): string[] {
  if (agent === undefined || obstacle === undefined) return []
  const known = told.get(agent) ?? new Set()
  if (known.has(obstacle.cause.en)) return []
  told.set(agent, known.add(obstacle.cause.en))
  const { cause, remedy, rootCommand: command } = obstacle
  const way = command
    ? `offer the user this one call: ${name}(${JSON.stringify({ command, user: 'root', distro })})`
    : `the user can ${remedy.en}`
  return [`[note: each command needs approval because ${cause.en}. To end the prompts, ${way}]`]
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
  if ((args.justification?.length ?? 0) > MAX_JUSTIFICATION_CHARS) {
    throw new Error(`justification is over ${MAX_JUSTIFICATION_CHARS} characters long. Give one sentence.`)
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
