import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SubprocessTerminalHandle, SubprocessTerminalSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { type ApprovalNeed, authorize, type Caller, takeInventory } from '@dsh-wsl/host'
import { startingDirectory } from './directory.ts'
import { openingNote } from './opening-note.ts'

export type Spawner = (
  owner: Agent,
  current: string,
  spec: SubprocessTerminalSpawnSpec,
) => Promise<SubprocessTerminalHandle>

/** `pinnedDistro` is set for a type that exists for one distro, so that no directory may move it to another. */
export function wslSpawner(currentCaller: () => Caller, pinnedDistro: string | undefined): Spawner {
  return async (owner, current, { cwd, env = {}, rows, cols, signal }) => {
    const caller = currentCaller()
    const authorized = await authorize(caller, {
      agent: owner,
      signal,
      directory: cwd === current ? undefined : cwd,
      distro: pinnedDistro,
      // An approval covers one command, and a terminal takes any number.
      approve: (need) => Promise.reject(refusal(need, takeInventory(caller.ctx).wslTool)),
    })
    const { distro, target, spawn } = authorized
    const directory = await startingDirectory(caller.ctx, distro, target, signal)
    return distro.openTerminal({
      directory,
      rows,
      cols,
      variables: env,
      signal,
      spawn: (shell) => spawn(shell, signal),
      openingNote: () => openingNote(caller.ctx, authorized.confinedTo),
    })
  }
}

function refusal({ policy, obstacle }: ApprovalNeed, wslTool: string | undefined): Error {
  const meanwhile = wslTool ? ` Meanwhile use the \`${wslTool}\` tool, which asks for each command.` : ''
  return new Error(
    `A WSL terminal cannot be confined to ${policy.mode}, because ${obstacle?.cause.en}. The user can switch to danger-full-access, or ${obstacle?.remedy.en}.${meanwhile}`,
  )
}
