import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type { Distro, FileAccess } from '@dsh-wsl/core'
import type { Caller } from './authorize.ts'
import { lastCheckFor, policyOf } from './policy.ts'
import { sandboxPolicy } from './sandbox-policy.ts'

interface FileAccessRequest {
  agent: Agent | undefined
  signal?: AbortSignal | undefined
  /** The policy of this one call, already approved through the host's tool. Defaults to the agent's own. */
  policy?: SandboxExecutionPolicy | undefined
}

/** The access of a file tool's call in one distro. It never prompts: the host's own tools do that. */
export async function fileAccess(caller: Caller, distro: Distro, request: FileAccessRequest): Promise<FileAccess> {
  const { ctx, member, settings } = caller
  const standing = policyOf(ctx, request.agent)
  const lastCheck = lastCheckFor(caller, request.agent, standing)
  const policy = request.policy ?? standing
  const { mode } = policy
  const place = { wsl: member.wsl, distro, policy: { ...policy, mode: standing.mode }, settings }
  return {
    policy: mode === 'danger-full-access' ? undefined : await sandboxPolicy(mode, place),
    signal: request.signal,
    own: (process) => member.own(process),
    lastCheck,
  }
}
