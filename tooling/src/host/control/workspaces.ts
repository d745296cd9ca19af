import type { Context } from '@deepseek-ai/cordis'
import { SandboxPolicyService } from '@deepseek-ai/dsh-sandbox-policy'
import { isForeignPath } from './foreign-path.ts'

/** Session id to the workspace it was given. */
export type Workspaces = Map<string, string>

/** A Linux host cannot give a session a Windows directory, so the policy is made to report one in its place. */
export function reportForeignWorkspaces(ctx: Context, fallback: string): Workspaces {
  const workspaces: Workspaces = new Map()
  const { prototype } = SandboxPolicyService
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its own `this` below
  const { resolve } = prototype
  ctx.effect(() => {
    prototype.resolve = function (request) {
      const policy = resolve.call(this, request)
      const workspace = workspaces.get(policy.sessionId ?? '') ?? fallback
      return isForeignPath(workspace) ? { ...policy, workspaceRoot: workspace } : policy
    }
    return () => void (prototype.resolve = resolve)
  })
  return workspaces
}
