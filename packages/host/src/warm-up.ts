import { setImmediate as nextTurnOfLoop } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-session'
import { distroOf, sameName } from '@dsh-wsl/core'
import { authorize, type Caller, findTarget } from './authorize.ts'

/** The user may install packages between turns. Subagents' turns come too often to plan the sandbox for each one. */
const MAX_PLAN_AGE_MS = 30_000

async function warmUp(caller: Caller, agent: Agent): Promise<void> {
  const { target, usual } = await findTarget(caller, { agent })
  const holdsWorkspace = sameName(distroOf(target.current) ?? '', usual.name)
  // A stopped distro may be stopped on purpose, and this turn may never need it.
  if (!holdsWorkspace && !usual.hasWorker && !(await caller.member.wsl.catalogue.isRunning(usual.name))) return
  const approve = (): Promise<void> => Promise.reject(new Error('A warm-up never asks for approval.'))
  const { warm } = await authorize(caller, { agent, approve, maxPlanAgeMs: MAX_PLAN_AGE_MS })
  await Promise.all([usual.paths.find(target.current), warm()])
}

/**
 * Runs `prepare` at the start of each turn, while the model thinks. By default that prepares the agent's workers,
 * sandbox and login environment. A failure is ignored, since the first call will hit it again and report it.
 */
export function warmUpOnEachTurn(
  ctx: Context,
  caller: () => Caller | undefined,
  prepare: typeof warmUp = warmUp,
): void {
  ctx.on('session/event', (session, event) => {
    if (event.type !== 'turn/start') return
    void nextTurnOfLoop()
      .then(() => {
        const [agent, enabled] = [ctx.get('agents')?.get(session.id), caller()]
        return agent && enabled && prepare(enabled, agent)
      })
      .catch(() => {})
  })
}
