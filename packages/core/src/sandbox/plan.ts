import { posix } from 'node:path'
import type { AllowEntry } from '../grants/entry.ts'
import { type Approved, approvedGrants } from '../grants/store.ts'
import type { Location } from '../paths/location.ts'
import { isDrive, isWithin, mountOf } from '../paths/mounts.ts'
import type { Translator } from '../paths/translator.ts'
import { makePrivateFolders, rcFingerprint, resolvePaths } from '../protocol/distro-questions.ts'
import { notNewerThan } from '../protocol/survey-questions.ts'
import type { Pool } from '../worker/pool.ts'
import { GrantRules } from './grant-rules.ts'
import { type Granted, planGrants } from './granted.ts'
import { findInstalls, type Installs } from './installs.ts'
import { type Layout, layOut, type Tools } from './layout.ts'
import type { Bind } from './binds.ts'
import { openPrivateFolders } from './private-folders.ts'
import type { Obstacle } from './proof.ts'
import { privateRootOf, type Survey, survey } from './survey.ts'
import type { Caches } from './tool-table.ts'
import { findProtected, findWorkspace, findWorkspaceObstacle } from './workspace.ts'

export interface SandboxPolicy {
  mode: 'read-only' | 'workspace-write'
  workspace: Location
  /** False if the workspace is in another distro. The same path in this distro is then not writable. */
  isInThisDistro: boolean
  /** The host's own folders, which a command must never be able to write. */
  hostFolders: readonly Location[]
  gpu: boolean
  /** Grants that need no approval. Absent for an escalated call of a read-only session, which gets no grants at all. */
  standing: readonly AllowEntry[] | undefined
}

export interface Granting extends Granted {
  approved: Approved
  rules: GrantRules
  /** The PATH that the folders were checked against. */
  loginPath: string | undefined
}

export interface Plan {
  /** Names the sandbox. It is the same for all plans of one mode and workspace. */
  key: string
  layout: Layout
  /** The real path of the workspace, where that is writable. */
  workspace?: string | undefined
  /** The real path of the workspace, in read-only mode. */
  readOnlyWorkspace?: string | undefined
  privateRoot: string
  /** The private /tmp. A read-only sandbox has none if the home cannot be written. */
  tmp: Bind | undefined
  caches?: Caches
  /** Where the user's own pnpm would make its store, if it has not yet. */
  missingPnpmStore?: string | undefined
  /** Absent in a sandbox that takes no grant. */
  granting?: Granting | undefined
  /** The rc files that the workspace was checked against. */
  rcFingerprint?: string
  /** The workspace is missing or not mounted, which may change at any moment. */
  awaitsWorkspace?: boolean
}

const NO_SEARCH: Obstacle = {
  cause: {
    en: 'the workspace could not be searched for packages that are installed by hard link',
    zh: '无法在工作区中查找以硬链接方式安装的软件包',
  },
  remedy: { en: 'install GNU findutils', zh: '安装 GNU findutils' },
}

/** Where the user's own pnpm keeps its store for this workspace. */
async function usersPnpmStore(paths: Translator, { home }: Survey, workspace: Location): Promise<string> {
  const drive = workspace.kind === 'windows' ? await paths.find({ ...workspace, path: '/' }) : undefined
  return drive ? posix.join(drive, '.pnpm-store') : posix.join(home, '.local/share/pnpm/store')
}

/** `undefined` where a search failed. */
async function findInstallsIn(
  pool: Pool,
  { mounts }: Survey,
  folders: readonly string[],
): Promise<Installs | undefined> {
  const found = await Promise.all(folders.map((folder) => findInstalls(pool, folder, isDrive(mountOf(mounts, folder)))))
  if (!found.every((installs) => installs !== undefined)) return undefined
  return {
    shared: [...new Set(found.flatMap(({ shared }) => shared))],
    markers: found.flatMap(({ markers }) => markers),
  }
}

/** Lays out the sandbox for a policy. What is writable comes from the policy and the grants, never from a call. */
export async function plan(
  pool: Pool,
  paths: Translator,
  tools: Tools,
  policy: SandboxPolicy,
  loginPath: string | undefined,
): Promise<Plan | Obstacle> {
  // Other workspaces' folders hold their sockets, and the root has to exist before it can be hidden.
  await pool.ask(makePrivateFolders(privateRootOf(await pool.identity()), []))
  const [found, workspace, fingerprint] = await Promise.all([
    survey(pool),
    policy.isInThisDistro ? findWorkspace(pool, paths, policy.workspace) : undefined,
    pool.ask(rcFingerprint),
  ])
  const { gpu } = policy
  const { privateRoot } = found
  const owner = workspace?.real ?? JSON.stringify(policy.workspace)
  if (policy.mode === 'read-only') {
    const key = `read-only ${owner}`
    const own = await openPrivateFolders(pool, privateRoot, key)
    const tmp = own && { from: own.tmp, to: found.tmp }
    const layout = layOut(tools, found, { gpu, binds: tmp ? [tmp] : [] })
    return { key, privateRoot, tmp, layout, readOnlyWorkspace: workspace?.real }
  }

  const protectedPaths = await findProtected(pool, paths, found, policy.hostFolders)
  const obstacle = workspace && findWorkspaceObstacle(pool.distro, workspace, protectedPaths)
  if (obstacle !== undefined) return obstacle
  const own = await openPrivateFolders(pool, privateRoot, owner)
  if (own === undefined)
    return {
      cause: { en: `${privateRoot} cannot be made`, zh: `无法创建 ${privateRoot}` },
      remedy: { en: 'make the Linux home writable', zh: '确保 Linux 主目录可写' },
    }

  const grantee = { distro: pool.distro, uid: found.uid, workspace: owner }
  const rules = new GrantRules(pool, paths, protectedPaths, workspace?.real)
  const { standing } = policy
  const approved = { ...approvedGrants(grantee, policy.workspace), ...(standing === undefined && { grants: [] }) }
  const isWritable = (path: string): boolean => workspace !== undefined && isWithin(path, workspace.real)
  const sources = { approved: approved.grants, standing: standing ?? [], loginPath, isWritable }
  const granted = await planGrants((question) => pool.ask(question), rules, found, sources)
  // An outer folder would cover an inner one that was bound before it.
  const folders = [...(workspace ? [workspace.real] : []), ...granted.folders].sort((a, b) => a.length - b.length)

  const usualStore = await usersPnpmStore(paths, found, policy.workspace)
  const [[store], installs] = await Promise.all([
    pool.ask(resolvePaths([usualStore])),
    findInstallsIn(pool, found, folders),
  ])
  if (installs === undefined) return NO_SEARCH
  // Opening the private folders has just set the time of their parent.
  const plannedStamp = posix.dirname(own.tmp)
  // A marker with a time in the future, as a drive's clock can give, would make every call plan again.
  const markers = await pool.ask(notNewerThan(plannedStamp, [...installs.markers, ...granted.awaited]))
  // pnpm rejects a node_modules that came from a store at another path, so ours covers the user's.
  const coversStore = store.isFolder && store.path === usualStore
  const tmp = { from: own.tmp, to: found.tmp }
  return {
    key: owner,
    privateRoot,
    tmp,
    layout: layOut(tools, found, {
      gpu,
      sharesIpc: true,
      binds: [
        tmp,
        { from: own.cache, to: own.cache },
        ...folders.map((folder) => ({ from: folder, to: folder })),
        ...(coversStore ? [{ from: own.pnpmStore, to: usualStore }] : []),
      ],
      samePaths: workspace && workspace.path !== workspace.real ? [[workspace.path, workspace.real]] : [],
      views: granted.programs,
      sockets: granted.sockets,
      installs: { shared: installs.shared, markers, plannedStamp },
    }),
    workspace: workspace?.real,
    caches: { folder: own.cache, pnpmStore: coversStore ? usualStore : `${own.cache}/pnpm/store` },
    missingPnpmStore: !store.isFolder && store.path === usualStore ? usualStore : undefined,
    granting: standing && {
      ...granted,
      approved,
      rules,
      loginPath: granted.folders.length > 0 ? loginPath : undefined,
    },
    rcFingerprint: fingerprint,
    awaitsWorkspace: policy.isInThisDistro && workspace === undefined,
  }
}
