import { existsSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { resolve } from 'node:path'
import { resolveDshHome } from '@deepseek-ai/dsh-home-paths'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import { parseAllowEntry, distroOf, followDriveAlias, parseHostPath, sameName } from '@dsh-wsl/core'
import type { Distro, Location, SandboxPolicy, Wsl } from '@dsh-wsl/core'
import type { ConfinedMode } from './access.ts'
import { additionalWritableRoots } from './compat.ts'
import type { SharedSettings } from './inventory.ts'

export interface Place {
  wsl: Wsl
  distro: Distro
  /** The session's own policy, without any escalation of this call. */
  policy: SandboxExecutionPolicy
  settings: SharedSettings
}

/** The path as written, and with junctions and short names such as RUNNER~1 resolved. To Linux these are different. */
function spellings(path: string): Location[] {
  return [path, ...(existsSync(path) ? [realpathSync.native(path)] : [])].map(parseHostPath)
}

let hostFolders: Location[] | undefined

export function workspaceOf({ workspaceRoot }: SandboxExecutionPolicy): Promise<Location> {
  return followDriveAlias(parseHostPath(workspaceRoot))
}

/** The session's mode and workspace in the terms of one distro. */
export async function sandboxPolicy(
  mode: ConfinedMode,
  { wsl, distro, policy, settings: { distro: defaultDistro, gpu = true, allow = [] } }: Place,
): Promise<SandboxPolicy> {
  hostFolders ??= [resolveDshHome(), resolve(tmpdir())].flatMap(spellings)
  const workspace = await workspaceOf(policy)
  const standing = [
    ...allow.map((entry) => parseAllowEntry(entry)),
    ...additionalWritableRoots(policy).map((root) => ({ ...parseHostPath(root), isHostRoot: true })),
  ]
  // A drive is the same folder in every distro. A bare Linux path belongs to the configured or default distro.
  const owner =
    workspace.kind === 'windows' ? distro.name : (distroOf(workspace) ?? (await wsl.catalogue.find(defaultDistro)).name)
  const isInThisDistro = sameName(owner, distro.name)
  return {
    mode,
    workspace,
    isInThisDistro,
    gpu,
    standing: policy.mode === 'workspace-write' ? standing : undefined,
    hostFolders: [...hostFolders, parseHostPath(wsl.launcher.path)],
  }
}
