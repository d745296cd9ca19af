import { posix } from 'node:path'
import type { Location } from '../paths/location.ts'
import type { Translator } from '../paths/translator.ts'
import { call } from '../worker/bash.ts'
import type { Pool } from '../worker/pool.ts'
import { type Confinement, confinement, type Tools, whileLeadingTo } from './layout.ts'
import { openPrivateFolders } from './private-folders.ts'
import type { Obstacle } from './proof.ts'
import { privateRootOf, resolvePaths, type Survey, survey } from './survey.ts'
import { undermined } from './workspace-rules.ts'

export type SandboxPolicy =
  | { mode: 'read-only' }
  | {
      mode: 'workspace-write'
      workspace: Location
      /** False where the workspace belongs to another distro, so that nothing here is it. */
      isInThisDistro: boolean
      /** The host's own folders, which a command must never be able to write. */
      hostFolders: readonly Location[]
    }

type WritePolicy = Extract<SandboxPolicy, { mode: 'workspace-write' }>

export interface Plan extends Confinement {
  /** The workspace is missing or not mounted, which may be mended at any moment. */
  awaitsWorkspace?: boolean
}

interface Workspace {
  /** As calls reach it. */
  path: string
  real: string
}

/** `undefined` where the workspace is not in this distro, so that there is nothing to write. */
export async function findWorkspace(
  pool: Pool,
  paths: Translator,
  found: Survey,
  policy: WritePolicy,
): Promise<Workspace | Obstacle | undefined> {
  const path = policy.isInThisDistro ? await paths.find(policy.workspace) : undefined
  if (path === undefined) return undefined
  const hostFolders: string[] = []
  // One at a time, or each would start a worker.
  for (const folder of policy.hostFolders) {
    const translated = await paths.find(folder)
    if (translated !== undefined) hostFolders.push(translated)
  }
  const [real, ...realHostFolders] = await resolvePaths(pool, [path, ...hostFolders])
  if (!real.isFolder) return undefined
  const exposed = undermined(
    real.path,
    found,
    realHostFolders.map((folder) => folder.path),
  )
  if (exposed === undefined) return { path, real: real.path }
  return {
    cause: `the workspace overlaps ${exposed}, and writing there would undo the sandbox`,
    remedy: "open a project's own folder as the workspace",
  }
}

/** Where the user's own pnpm keeps its store for this workspace, if it has made one. */
async function usersPnpmStore(
  pool: Pool,
  paths: Translator,
  found: Survey,
  { workspace }: WritePolicy,
): Promise<string | undefined> {
  const drive = workspace.kind === 'windows' ? await paths.find({ ...workspace, path: '/' }) : undefined
  const usual = drive ? posix.join(drive, '.pnpm-store') : posix.join(found.home, '.local/share/pnpm/store')
  const [store] = await resolvePaths(pool, [usual])
  return store.isFolder && store.path === usual ? usual : undefined
}

/** Lays out the sandbox for a policy. What is writable comes from the policy alone, never from a call. */
export async function plan(
  pool: Pool,
  paths: Translator,
  tools: Tools,
  policy: SandboxPolicy,
  firstTargets: Map<string, string>,
): Promise<Plan | Obstacle> {
  // Other workspaces' folders hold their sockets, and the root has to exist before it can be hidden.
  await pool.ask(call('make_private', privateRootOf(await pool.identity())))
  const found = await survey(pool)
  if (policy.mode === 'read-only') return confinement(tools, found, [])

  const workspace = await findWorkspace(pool, paths, found, policy)
  if (workspace !== undefined && 'cause' in workspace) return workspace
  if (workspace !== undefined) {
    // An agent in a wider workspace could put a link in this one's place.
    const first = firstTargets.get(workspace.path) ?? workspace.real
    firstTargets.set(workspace.path, first)
    if (first !== workspace.real) {
      return {
        cause: `the workspace has come to lead to ${workspace.real}`,
        remedy: 'restart DSH, if that link is meant',
      }
    }
  }
  const own = await openPrivateFolders(pool, found.privateRoot, workspace?.real ?? JSON.stringify(policy.workspace))
  if (own === undefined) return { cause: `${found.privateRoot} cannot be made`, remedy: 'make the Linux home writable' }

  // pnpm rejects a node_modules that came from a store at another path, so ours covers the user's where there is one.
  const pnpmStore = await usersPnpmStore(pool, paths, found, policy)
  const confined = confinement(tools, found, [
    { from: own.tmp, to: found.tmp },
    { from: own.cache, to: own.cache },
    ...(workspace ? [{ from: workspace.real, to: workspace.real }] : []),
    ...(pnpmStore ? [{ from: own.pnpmStore, to: pnpmStore }] : []),
  ])
  return {
    ...(workspace ? whileLeadingTo(confined, workspace.path, workspace.real) : confined),
    awaitsWorkspace: policy.isInThisDistro && workspace === undefined,
    caches: { folder: own.cache, pnpmStore: pnpmStore ?? `${own.cache}/pnpm/store` },
  }
}
