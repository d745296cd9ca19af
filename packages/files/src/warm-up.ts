import type { Agent } from '@deepseek-ai/dsh-agent'
import { distroOf } from '@dsh-wsl/core'
import { type Caller, fileAccess, findTarget, policyOf, workspaceOf } from '@dsh-wsl/host'
import type { FindRipgrep } from './bundled-ripgrep.ts'

/** Warms up only for a workspace inside a distro. A workspace on a drive seldom uses files there. */
export async function warmUp(caller: Caller, agent: Agent, findRipgrep: FindRipgrep): Promise<void> {
  const workspace = await workspaceOf(policyOf(caller.ctx, agent))
  if (distroOf(workspace) === undefined) return
  const { usual } = await findTarget(caller, { agent })
  const { files } = usual
  const access = await fileAccess(caller, usual, { agent })
  const program = await findRipgrep(await files.ripgrep.architecture())
  if (!(await files.ripgrep.isInstalled(program.name))) await files.ripgrep.install(access, program)
  await files.warm(access.policy)
}
