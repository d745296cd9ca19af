import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { type Agent, installModelSelection, type ModelSelectionRef } from '@deepseek-ai/dsh-agent'
import { CallId, createUserMessage } from '@deepseek-ai/dsh-llm'
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'
import { setSandboxMode } from '@deepseek-ai/dsh-sandbox-policy'
import { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-tools'
import { setApprovalPolicy } from '@deepseek-ai/dsh-user-approval'
import type { Call } from '../types.ts'

interface DefaultModel {
  currentSelection(): NonNullable<ModelSelectionRef['current']>
}

/** An agent whose turn has begun and never takes a step. Approvals can be asked for only inside a turn. */
export async function createHeldAgent(ctx: Context, cwd: string): Promise<Agent> {
  const current = (ctx.get('agentDefaultModel') as DefaultModel).currentSelection()
  const held = Promise.withResolvers<void>()
  const { agent } = await ctx.agents.create({
    sessionId: SessionId(`session-${randomUUID()}`),
    meta: { cwd },
    agentOptions: { provider: current.provider, model: current.model },
    setup(agentCtx) {
      installModelSelection(agentCtx, { current, assembled: undefined })
      agentCtx.on('agent/pre-step', async ({ signal }, next) => {
        held.resolve()
        if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve))
        return next()
      })
    },
  })
  agent.followup(createUserMessage({ content: [{ type: 'text', text: 'Wait.' }], source: { kind: 'user' } }))
  await held.promise
  return agent
}

/** Sets the mode together with the approval policy that the host's presets pair it with. */
export function setMode({ session }: Agent, mode: SandboxMode): void {
  setSandboxMode(session, mode)
  setApprovalPolicy(session, mode === 'danger-full-access' ? 'never' : 'ask')
}

export function callerFor(ctx: Context, agent: Agent): Call {
  return async (name, args, { signal = new AbortController().signal } = {}) => {
    const result = await ctx.tools.execute({ callId: CallId(randomUUID()), name, arguments: args, agent, signal })
    const text = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('')
    return { text, value: result.value, isError: result.isError }
  }
}
