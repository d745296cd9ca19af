import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SubprocessTerminalHandle, SubprocessTerminalSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { abortable, openTerminal, resolveTarget, type Wsl } from '@dsh-wsl/core'
import { assertNotNarrowed, decideAccess, policyOf, settingsFor, takeInventory } from '@dsh-wsl/host'
import { type Config, DEFAULT_TYPE } from './config.ts'
import { startingDirectory } from './directory.ts'

export type Spawner = (
  owner: Agent,
  current: string,
  spec: SubprocessTerminalSpawnSpec,
) => Promise<SubprocessTerminalHandle>

export function wslSpawner(ctx: Context, config: Config, wslAt: (wslPath: string | undefined) => Wsl): Spawner {
  return async (owner, current, { cwd, env = {}, rows, cols, signal }) => {
    const policy = policyOf(ctx, owner)
    if (decideAccess(policy.mode).needsApproval) {
      const tool = takeInventory(ctx).tool?.name
      throw new Error(
        `A WSL terminal opens only in danger-full-access, and the mode is ${policy.mode}. Ask the user to change the mode${tool ? `, or use the \`${tool}\` tool, which asks for each command` : ''}.`,
      )
    }

    const settings = settingsFor(ctx, config)
    const wsl = wslAt(settings.wslPath)
    // A further type exists for its distro, so no directory may move it to another.
    const pinned = config.backendType === DEFAULT_TYPE ? undefined : config.distro
    const request = { current, directory: cwd === current ? undefined : cwd, distro: pinned, settings }
    const target = await abortable(signal, resolveTarget(wsl.catalogue, request))
    const distro = wsl.distro(target.installed, target.user)
    const directory = await startingDirectory(ctx, distro, target, signal)
    const lastCheck = (): void => assertNotNarrowed(ctx, owner, policy)
    return openTerminal(distro, distro.unconfined, { directory, rows, cols, variables: env, signal, lastCheck })
  }
}
