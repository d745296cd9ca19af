import { existsSync, realpathSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { distroOf, followDriveAlias, parseHostPath, sameName } from '@dsh-wsl/core'
import type { Distro, Location, Obstacle, Runner, SandboxPolicy, Wsl } from '@dsh-wsl/core'
import { type Access, type AccessRequest, type ConfinedMode, decideAccess } from './access.ts'

export interface Place {
  wsl: Wsl
  distro: Distro
  workspaceRoot: string
  /** The configured distro, if any. */
  defaultDistro: string | undefined
}

export interface Grant extends Access {
  /** Present exactly when the command is confined. */
  confined?: Runner
  /** Why a command that should have been confined is not. */
  obstacle?: Obstacle
}

/** As written, and through junctions and short names such as RUNNER~1, which Linux takes for other folders. */
function spellings(path: string): Location[] {
  const written = resolve(path.replace(/^~(?=$|[\\/])/, homedir))
  return [written, ...(existsSync(written) ? [realpathSync.native(written)] : [])].map(parseHostPath)
}

let hostFolders: Location[] | undefined

export async function sandboxPolicy(
  mode: ConfinedMode,
  { wsl, distro, workspaceRoot, defaultDistro }: Place,
): Promise<SandboxPolicy> {
  if (mode === 'read-only') return { mode }
  hostFolders ??= [process.env['DSH_HOME']?.trim() || join(homedir(), '.dsh'), tmpdir()].flatMap(spellings)
  const workspace = await followDriveAlias(parseHostPath(workspaceRoot))
  // A drive is the same folder in every distro, and a bare Linux path means the usual one.
  const owner =
    workspace.kind === 'windows' ? distro.name : (distroOf(workspace) ?? (await wsl.catalogue.find(defaultDistro)).name)
  const isInThisDistro = sameName(owner, distro.name)
  return { mode, workspace, isInThisDistro, hostFolders: [...hostFolders, parseHostPath(wsl.launcher.path)] }
}

/** Decides a call's access, and confines it only where that is proven. None of the user's code runs. */
export async function grantAccess(request: AccessRequest, place: Place): Promise<Grant> {
  const hoped = decideAccess(request, true)
  if (hoped.confinedTo === undefined) return hoped
  const outcome = await place.distro.sandbox.runnerFor(await sandboxPolicy(hoped.confinedTo, place))
  return 'cause' in outcome ? { ...decideAccess(request, false), obstacle: outcome } : { ...hoped, confined: outcome }
}
