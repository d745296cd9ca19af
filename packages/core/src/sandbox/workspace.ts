import type { Bilingual } from '../common/bilingual.ts'
import { sharedState } from '../common/shared-state.ts'
import type { Location } from '../paths/location.ts'
import type { Translator } from '../paths/translator.ts'
import { resolvePaths } from '../protocol/distro-questions.ts'
import type { Pool } from '../worker/pool.ts'
import type { Obstacle } from './proof.ts'
import { readStartupFiles, type Startup } from './startup-files.ts'
import type { Survey } from './survey.ts'
import { findHeld, findProtectedOverlap } from './workspace-rules.ts'

/** What no confined command may be able to write. */
export interface Protected extends Startup {
  survey: Survey
  /** The real paths of the host's own folders. */
  hostFolders: string[]
}

export interface Workspace {
  /** The Linux path that calls use, before links are resolved. */
  path: string
  real: string
}

/** What the path resolved to when it was first used. An agent in a wider workspace could put a link in its place. */
export function pinPath(distro: string, { path, real }: Workspace): string {
  const pins = sharedState('workspace-pins/1', () => new Map<string, string>())
  const key = `${distro.toLowerCase()}:${path}`
  if (!pins.has(key)) pins.set(key, real)
  return pins.get(key) ?? real
}

/** `undefined` where the folder is missing or not mounted, so that there is nothing to write. */
export async function findWorkspace(pool: Pool, paths: Translator, location: Location): Promise<Workspace | undefined> {
  const path = await paths.find(location)
  if (path === undefined) return undefined
  const [real] = await pool.ask(resolvePaths([path]))
  return real.isFolder ? { path, real: real.path } : undefined
}

export async function findProtected(
  pool: Pool,
  paths: Translator,
  survey: Survey,
  hostFolders: readonly Location[],
): Promise<Protected> {
  const translated = (await Promise.all(hostFolders.map((folder) => paths.find(folder)))).flatMap((path) => path ?? [])
  const [real, startup] = await Promise.all([
    translated.length > 0 ? pool.ask(resolvePaths(translated)) : [],
    readStartupFiles(pool),
  ])
  return { survey, hostFolders: real.map(({ path }) => path), ...startup }
}

/** How a folder overlaps the protected files, if it does. The cause is a predicate: "overlaps /etc". */
export function findOverlap(folder: string, { survey, hostFolders, startupFiles }: Protected): Obstacle | undefined {
  const overlap = findProtectedOverlap(folder, survey, hostFolders)
  if (overlap !== undefined)
    return {
      cause: { en: `overlaps ${overlap}`, zh: `与 ${overlap} 重叠` },
      remedy: { en: "open a project's own folder as the workspace", zh: '将项目自己的文件夹作为工作区打开' },
    }
  const startupFile = findHeld(folder, survey, startupFiles)
  if (startupFile === undefined) return undefined
  return {
    cause: { en: `holds ${startupFile}, which the login shell runs`, zh: `包含登录 shell 会运行的 ${startupFile}` },
    remedy: {
      en: 'keep the rc files, and what they source, outside the workspace',
      zh: '把 rc 文件及其加载的文件放在工作区之外',
    },
  }
}

/** Joins a folder's name and the predicate from `findOverlap` into a whole sentence. */
export function undoesSandbox(folder: Bilingual, overlap: Bilingual): Bilingual {
  return {
    en: `${folder.en} ${overlap.en}, and writing there would undo the sandbox`,
    zh: `${folder.zh}${overlap.zh}，允许在其中写入会使沙箱失效`,
  }
}

/** Why this workspace may not be made writable. */
export function findWorkspaceObstacle(
  distro: string,
  workspace: Workspace,
  protectedPaths: Protected,
): Obstacle | undefined {
  const overlap = findOverlap(workspace.real, protectedPaths)
  if (overlap !== undefined) {
    return { ...overlap, cause: undoesSandbox({ en: 'the workspace', zh: '工作区' }, overlap.cause) }
  }
  const first = pinPath(distro, workspace)
  if (first === workspace.real) return undefined
  return {
    cause: {
      en: `the workspace path now resolves to ${workspace.real} instead of ${first}`,
      zh: `工作区路径现在指向 ${workspace.real}，而不是原来的 ${first}`,
    },
    remedy: { en: 'restart DSH, if that link is intended', zh: '在确认该链接无误后重启 DSH' },
  }
}
