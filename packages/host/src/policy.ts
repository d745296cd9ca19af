import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import { type Bilingual, grantCounters, type Member, parseHostPath, wasRevokedSince, WslError } from '@dsh-wsl/core'
import { isWider } from './access.ts'

/** Cached, because each lookup through a context builds a proxy, which is slow. An injected service never changes. */
const services = new WeakMap<Context, Context['sandboxPolicy']>()

export function policyOf(ctx: Context, agent: Agent | undefined): SandboxExecutionPolicy {
  const service = services.get(ctx) ?? ctx.sandboxPolicy
  services.set(ctx, service)
  return service.resolve(agent === undefined ? {} : { session: agent.session })
}

/**
 * Returns a check to run just before a command is sent. A call can wait long after its access was decided, as for WSL's
 * cold start. The check throws if the user has narrowed that access meanwhile, or the plugin was unloaded.
 */
export function lastCheckFor(
  { ctx, member }: { ctx: Context; member: Member },
  agent: Agent | undefined,
  decidedUnder: SandboxExecutionPolicy,
): () => void {
  const { revocations } = grantCounters()
  const changed = (what: Bilingual): Error =>
    new WslError(
      { en: `${what.en} while this call waited, so nothing ran`, zh: `等待期间${what.zh}，因此没有运行任何命令` },
      [{ by: 'agent', action: { en: 'make the call again', zh: '重试' } }],
    )
  return () => {
    member.assertPresent()
    const { mode, workspaceRoot } = policyOf(ctx, agent)
    if (mode === 'workspace-write' && workspaceRoot !== decidedUnder.workspaceRoot)
      throw changed({ en: 'The workspace changed', zh: '工作区发生了变化' })
    if (isWider(decidedUnder.mode, mode))
      throw changed({ en: `The sandbox mode changed to ${mode}`, zh: `沙箱模式变为 ${mode}` })
    const isRevoked =
      revocations !== grantCounters().revocations && wasRevokedSince(parseHostPath(workspaceRoot), revocations)
    if (isRevoked) throw changed({ en: 'Grants were revoked', zh: '授权被撤销' })
  }
}
