import type { Context } from '@deepseek-ai/cordis'
import { announce, callerAtTimeOfUse, warmUpOnEachTurn, type WslSettings } from '@dsh-wsl/host'
import { trackCalls } from './calls.ts'
import { bundledRipgrep } from './bundled-ripgrep.ts'
import { Locator } from './locator.ts'
import { fileMethods } from './methods.ts'
import { serveInHost } from './seam.ts'
import { searchMethods } from './search.ts'
import { warmUp } from './warm-up.ts'

export const inject: string[] = ['sandboxPolicy']

export function apply(ctx: Context, { settings, ripgrepFolder }: { settings: WslSettings; ripgrepFolder: URL }): void {
  const caller = callerAtTimeOfUse(ctx, settings)
  const locator = new Locator(caller, trackCalls(ctx))
  const ripgrep = bundledRipgrep(ripgrepFolder)
  const findProblem = serveInHost(ctx, { fs: fileMethods(ctx, locator), subprocess: searchMethods(locator, ripgrep) })
  announce(ctx, (inventory) => {
    const problem = findProblem()
    inventory.fileTools = problem === undefined ? {} : { problem }
  })
  warmUpOnEachTurn(
    ctx,
    () => (caller().settings.warmUp ? caller() : undefined),
    (enabled, agent) => warmUp(enabled, agent, ripgrep),
  )
}
