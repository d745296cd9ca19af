import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SubprocessTerminalHandle, SubprocessTerminalSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { abortable, type Obstacle, openTerminal, resolveTarget, type Wsl } from '@dsh-wsl/core'
import { assertNotNarrowed, grantAccess, policyOf, takeInventory, type WslSettings } from '@dsh-wsl/host'
import { startingDirectory } from './directory.ts'

export type Spawner = (
  owner: Agent,
  current: string,
  spec: SubprocessTerminalSpawnSpec,
) => Promise<SubprocessTerminalHandle>

export interface Site {
  wsl: Wsl
  settings: WslSettings
  /** Set for a type that exists for one distro, so that no directory may move it to another. */
  pinnedDistro?: string | undefined
}

export function wslSpawner(ctx: Context, site: () => Site): Spawner {
  return async (owner, current, { cwd, env = {}, rows, cols, signal }) => {
    const policy = policyOf(ctx, owner)
    const { wsl, settings, pinnedDistro } = site()
    const request = { current, directory: cwd === current ? undefined : cwd, distro: pinnedDistro, settings }
    const target = await abortable(signal, resolveTarget(wsl.catalogue, request))
    const distro = wsl.distro(target.installed, target.user)
    const place = { wsl, distro, workspaceRoot: policy.workspaceRoot, defaultDistro: settings.distro }
    const { needsApproval, confined, obstacle } = await abortable(signal, grantAccess({ mode: policy.mode }, place))
    // An approval covers one command, and a terminal takes any number.
    if (needsApproval) throw refusal(policy.mode, obstacle, takeInventory(ctx).wslTool)

    const directory = await startingDirectory(ctx, distro, target, signal)
    const lastCheck = (): void => assertNotNarrowed(ctx, owner, policy)
    return openTerminal(distro, confined ?? distro.unconfined, {
      directory,
      rows,
      cols,
      variables: env,
      signal,
      lastCheck,
    })
  }
}

function refusal(mode: string, obstacle: Obstacle | undefined, wslTool: string | undefined): Error {
  const meanwhile = wslTool ? ` Meanwhile use the \`${wslTool}\` tool, which asks for each command.` : ''
  return new Error(
    `A WSL terminal cannot be held to ${mode}, because ${obstacle?.cause}. The user can switch to danger-full-access, or ${obstacle?.remedy}.${meanwhile}`,
  )
}
