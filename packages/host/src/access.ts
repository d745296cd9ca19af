import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'

export type ConfinedMode = Exclude<SandboxMode, 'danger-full-access'>

export interface AccessRequest {
  /** The agent's own mode. */
  mode: SandboxMode
  /** What this one call asks for. */
  requested?: SandboxMode | undefined
  asOtherUser?: boolean
}

export interface Access {
  needsApproval: boolean
  /** Absent for a command that runs unconfined. */
  confinedTo?: ConfinedMode
}

const NARROWEST_FIRST: readonly SandboxMode[] = ['read-only', 'workspace-write', 'danger-full-access']

export function isWider(mode: SandboxMode, than: SandboxMode): boolean {
  return NARROWEST_FIRST.indexOf(mode) > NARROWEST_FIRST.indexOf(than)
}

/** wsl.exe runs outside the Windows sandbox, so only this decision keeps a confined agent from full access. */
export function decideAccess({ mode, requested = mode, asOtherUser }: AccessRequest, canConfine: boolean): Access {
  if (mode === 'danger-full-access') return { needsApproval: false }
  const wanted = isWider(requested, mode) ? requested : mode
  if (wanted === 'danger-full-access' || asOtherUser || !canConfine) return { needsApproval: true }
  return { needsApproval: wanted !== mode, confinedTo: wanted }
}
