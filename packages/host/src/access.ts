import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'

export interface Access {
  needsApproval: boolean
}

const NARROWEST_FIRST: readonly SandboxMode[] = ['read-only', 'workspace-write', 'danger-full-access']

export function isWider(mode: SandboxMode, than: SandboxMode): boolean {
  return NARROWEST_FIRST.indexOf(mode) > NARROWEST_FIRST.indexOf(than)
}

/** wsl.exe runs outside the Windows sandbox, so this alone stands between a confined agent and the whole machine. */
export function decideAccess(mode: SandboxMode): Access {
  return { needsApproval: mode !== 'danger-full-access' }
}
