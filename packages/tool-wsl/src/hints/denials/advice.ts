import { isWithin } from '@dsh-wsl/core'
import { onlyReads } from '../text/programs.ts'
import type { Step } from '../text/script.ts'
import type { NeededAccess } from './needed-access.ts'

const NARROWEST_FIRST: readonly NeededAccess['access'][] = ['allow', 'workspace-write', 'root', 'danger-full-access']
const MAX_CAUSES = 3

function argumentFor(access: NeededAccess['access'], needs: readonly NeededAccess[]): string {
  if (access === 'root') return 'user: "root"'
  if (access !== 'allow') return `sandbox_permissions: "${access}"`
  const entries = [...new Set(needs.flatMap((need) => ('entry' in need ? [need.entry] : [])))]
  const outermost = entries.filter((entry) => !entries.some((other) => other !== entry && isWithin(entry, other)))
  return `allow: ${JSON.stringify(outermost)}`
}

/** One line for each kind of access that is needed. */
export function adviceFor(needs: readonly NeededAccess[], steps: readonly Step[]): string[] {
  const hasOtherSteps = steps.filter((step) => !onlyReads(step)).length > 1
  const retry = hasOtherSteps ? 'Other steps may have run, so repeat only what was denied or skipped,' : 'Retry'
  return NARROWEST_FIRST.flatMap((access) => {
    const same = needs.filter((need) => need.access === access)
    if (same.length === 0) return []
    const causes = [...new Set(same.map(({ cause }) => cause))].slice(0, MAX_CAUSES).join('; ')
    return `[sandbox: ${causes}. ${retry} with ${argumentFor(access, same)} and a justification]`
  })
}
