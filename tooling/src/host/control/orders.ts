import { runInThisContext } from 'node:vm'
import type { Context } from '@deepseek-ai/cordis'
import { assembleContextFor } from '@deepseek-ai/dsh-agent'
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'
import { renderPrompt } from '@deepseek-ai/dsh-system-prompt'
import type { AgentOptions, ApprovalAnswer, AskedApproval, CallResult, Scope, ToolListing } from '../types.ts'
import { callerFor, createHeldAgent, type HeldAgent, setMode } from './agents.ts'
import { savePatch, setRowEnabled } from './loader.ts'
import { sessionDirectory, type Workspaces } from './workspaces.ts'

/** What a test can have done inside the host. Arguments and results are JSON. */
export interface Orders {
  createAgent(options: AgentOptions): Promise<string>
  beginTurn(agentId: string): Promise<void>
  finishTurn(agentId: string): Promise<void>
  call(agentId: string, call: { callId: string; tool: string; args: unknown; aborted: boolean }): Promise<CallResult>
  abort(callId: string): void
  setMode(agentId: string, mode: SandboxMode): void
  prompt(agentId: string): Promise<string>
  evaluate(agentId: string, code: { source: string; arg: unknown }): unknown
  answerApprovals(answer: ApprovalAnswer): void
  approvals(): AskedApproval[]
  tools(): ToolListing[]
  setRowEnabled(id: string, enabled: boolean): Promise<void>
  savePatch(text: string): Promise<void>
}

export function createOrders(ctx: Context, workspaces: Workspaces): Orders {
  const agents = new Map<string, HeldAgent>()
  const running = new Map<string, AbortController>()
  const asked: AskedApproval[] = []
  let answer: ApprovalAnswer = 'nobody'

  ctx.on('approval/request', async (request, next) => {
    const { toolName, reason, displayReason } = request as AskedApproval
    asked.push({ toolName, reason, displayReason })
    return answer === 'nobody' ? next() : answer
  })

  function agentOf(id: string): HeldAgent {
    const agent = agents.get(id)
    if (agent === undefined) throw new Error(`The host has no agent "${id}".`)
    return agent
  }

  return {
    async createAgent({ mode, workspace = process.cwd() }) {
      const held = await createHeldAgent(ctx, sessionDirectory(workspace))
      const { agent } = held
      agents.set(agent.session.id, held)
      workspaces.set(agent.session.id, workspace)
      if (mode !== undefined) setMode(agent, mode)
      return agent.session.id
    },
    beginTurn: (agentId) => agentOf(agentId).beginTurn(),
    finishTurn: (agentId) => agentOf(agentId).finishTurn(),
    async call(agentId, { callId, tool, args, aborted }) {
      const controller = new AbortController()
      if (aborted) controller.abort()
      running.set(callId, controller)
      try {
        return await callerFor(ctx, agentOf(agentId))(tool, args, { signal: controller.signal })
      } finally {
        running.delete(callId)
      }
    },
    abort: (callId) => running.get(callId)?.abort(),
    setMode: (agentId, mode) => setMode(agentOf(agentId).agent, mode),
    prompt: async (agentId) =>
      renderPrompt(await ctx.systemPrompt.assemble(assembleContextFor(agentOf(agentId).agent))),
    evaluate(agentId, { source, arg }) {
      const held = agentOf(agentId)
      const fn = runInThisContext(`(${source})`) as (scope: Scope, arg: unknown) => unknown
      return fn({ ctx, agent: held.agent, call: callerFor(ctx, held) }, arg)
    },
    answerApprovals: (next) => void (answer = next),
    approvals: () => asked.splice(0),
    tools: () => ctx.tools.schemas(agents.values().next().value?.agent),
    setRowEnabled: (id, enabled) => setRowEnabled(ctx, id, enabled),
    savePatch: (text) => savePatch(ctx, text),
  }
}
