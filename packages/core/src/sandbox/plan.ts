import { posix } from 'node:path'
import type { Location } from '../paths/location.ts'
import type { Translator } from '../paths/translator.ts'
import { call } from '../worker/bash.ts'
import type { Pool } from '../worker/pool.ts'
import { type Confinement, confinement, type Tools, whileLeadingTo } from './layout.ts'
import { openPrivateFolders } from './private-folders.ts'
import type { Obstacle } from './proof.ts'
import { resolvePaths, survey } from './survey.ts'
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

/** Lays out the sandbox for a policy. What is writable comes from the policy alone, never from a call. */
export async function plan(
  pool: Pool,
  paths: Translator,
  tools: Tools,
  policy: SandboxPolicy,
): Promise<Confinement | Obstacle> {
  const found = await survey(pool)
  // Other workspaces' folders hold their sockets. The root has to exist before it can be hidden.
  const hasRoot = (await pool.ask(call('make_private', found.privateRoot))).succeeded
  const layout = hasRoot ? { ...found, hidden: [...found.hidden, found.privateRoot] } : found
  if (policy.mode === 'read-only') return confinement(tools, layout, [])

  const path = policy.isInThisDistro ? await paths.find(policy.workspace) : undefined
  const hostFolders = (await Promise.all(policy.hostFolders.map((folder) => paths.find(folder)))).flatMap(
    (folder) => folder ?? [],
  )
  const drive = policy.workspace.kind === 'windows' ? await paths.find({ ...policy.workspace, path: '/' }) : undefined
  const usualStore = drive ? posix.join(drive, '.pnpm-store') : posix.join(found.home, '.local/share/pnpm/store')
  const [workspace, store, ...realHostFolders] = await resolvePaths(pool, [
    path ?? '/dev/null',
    usualStore,
    ...hostFolders,
  ])

  const exposed =
    workspace.isFolder &&
    undermined(
      workspace.path,
      found,
      realHostFolders.map((folder) => folder.path),
    )
  if (exposed) {
    return {
      cause: `the workspace overlaps ${exposed}, and writing there would undo the sandbox`,
      remedy: "open a project's own folder as the workspace",
    }
  }
  const own = await openPrivateFolders(
    pool,
    found.privateRoot,
    workspace.isFolder ? workspace.path : JSON.stringify(policy.workspace),
  )
  if (own === undefined) return { cause: `${found.privateRoot} cannot be made`, remedy: 'make the Linux home writable' }

  // pnpm rejects a node_modules that came from a store at another path, so ours covers the user's where there is one.
  const pnpmStore = store.isFolder ? store.path : `${own.cache}/pnpm/store`
  const confined = confinement(tools, layout, [
    { from: own.tmp, to: found.tmp },
    { from: own.cache, to: own.cache },
    ...(workspace.isFolder ? [{ from: workspace.path, to: workspace.path }] : []),
    ...(store.isFolder ? [{ from: own.pnpmStore, to: pnpmStore }] : []),
  ])
  const guarded = workspace.isFolder ? whileLeadingTo(confined, path ?? workspace.path, workspace.path) : confined
  return { ...guarded, caches: { folder: own.cache, pnpmStore } }
}
