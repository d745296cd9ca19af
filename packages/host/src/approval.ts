import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import type { Bilingual } from '@dsh-wsl/core'

const REFUSALS: Readonly<Record<string, string>> = {
  // Under the policy `never`, which subagents have, the host rejects without asking anyone.
  rejected: 'approval was refused, by the user or because this session allows no prompts',
  cancelled: 'the request for approval was cancelled',
}

/** Quotes text for an approval prompt, so that it can neither hide a part of itself nor pose as our own words. */
export function literal(text: string): string {
  return escapeInvisible(JSON.stringify(text))
}

/** Writes line breaks, direction overrides and other invisible characters as escapes. */
export function escapeInvisible(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]|(?! )\p{Z}/gu,
    (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`,
  )
}

/** Returns only if the user allows this one call. */
export async function requireApproval(ctx: Context, exec: ToolExecution, reason: Bilingual): Promise<void> {
  const { agent, name: toolName, callId, signal } = exec
  // 0.2.x shows `displayReason` in the user's language, and logs `reason`. Earlier hosts read only `reason`.
  const request = { toolName, callId, reason: reason.en, displayReason: reason, signal }
  const outcome = agent && (await ctx.get('approval')?.request({ agent, ...request }))
  if (outcome === 'allowed-once') return
  signal.throwIfAborted()
  const cause = REFUSALS[outcome ?? ''] ?? 'it needs approval, and there is nobody to ask'
  throw new Error(
    `The command did not run: ${cause}. Explain to the user what you wanted to run and why. Do not bypass this through PowerShell, wsl.exe or another tool.`,
  )
}
