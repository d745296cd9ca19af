import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SubprocessTerminalHandle, SubprocessTerminalSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { abortable, type Obstacle, openTerminal, resolveTarget, type Wsl } from '@dsh-wsl/core'
import { assertNotNarrowed, grantAccess, policyOf, settingsFor, takeInventory } from '@dsh-wsl/host'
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
    const settings = settingsFor(ctx, config)
    const wsl = wslAt(settings.wslPath)
    // A further type exists for its distro, so no directory may move it to another.
    const pinned = config.backendType === DEFAULT_TYPE ? undefined : config.distro
    const request = { current, directory: cwd === current ? undefined : cwd, distro: pinned, settings }
    const target = await abortable(signal, resolveTarget(wsl.catalogue, request))
    const distro = wsl.distro(target.installed, target.user)
    const place = { wsl, distro, workspaceRoot: policy.workspaceRoot, defaultDistro: settings.distro }
    const { needsApproval, confined, obstacle } = await abortable(signal, grantAccess({ mode: policy.mode }, place))
    // An approval covers one command, and a terminal takes any number.
    if (needsApproval) throw refusal(policy.mode, obstacle, takeInventory(ctx).tool?.name)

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
