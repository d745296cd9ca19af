// pnpm, Bun, Yarn, uv and conda install by hard link, so a file in the workspace can be their store's own.
// A folder with such files is read-only until they have been replaced by copies.
import { posix } from 'node:path'
import { isWithin } from '../paths/mounts.ts'
import { findNamed, type HardLinks, listHardLinks } from '../protocol/survey-questions.ts'
import type { Pool } from '../worker/pool.ts'

export interface Installs {
  shared: string[]
  /** Files and folders that change when packages are installed. */
  markers: string[]
}

/** These are install folders. pnpm keeps all its links in `.pnpm`, so the rest of node_modules can stay writable. */
const FOLDER_NAMES = ['node_modules', '.pnpm', '__pypackages__', 'site-packages']
/** These names mark their parent as an install folder: a Python venv, or a conda environment. */
const CONTENT_NAMES = ['pyvenv.cfg', 'conda-meta']
/** Where a first install would appear, relative to the workspace. */
const USUAL_MARKERS = ['node_modules', '.venv/pyvenv.cfg', 'venv/pyvenv.cfg', '.pixi/envs']

/** A drive is too slow to look at every file, so there one file stands for each package. */
const DRIVE_SAMPLES = [
  '*/package.json',
  '@*/*/package.json',
  'lib/python*/site-packages/*.dist-info/METADATA',
  'Lib/site-packages/*.dist-info/METADATA',
  'bin/*',
]
const DRIVE_DEPTH = 3
const ANY_DEPTH = 2 ** 31 - 1
/** Well below Linux's limit, also in UTF-8 and with bubblewrap's prefix. */
const MAX_PATH_CHARS = 1000
/** With this many hard links, a folder counts as shared without a count of each file's names. */
const MANY_LINKS = 200

/** Some packages, such as esbuild, link files to each other inside the folder, which does no harm. */
export function hasLinkOutside({ files }: HardLinks): boolean {
  const names = Map.groupBy(files, ({ inode }) => inode)
  return files.length >= MANY_LINKS || files.some(({ inode, links }) => links > (names.get(inode)?.length ?? 0))
}

/** A path that is too long, or not UTF-8, cannot be checked or mounted, so a parent folder is used instead. */
function nearestUsable(path: string, workspace: string): string {
  const end = Math.min(MAX_PATH_CHARS, `${path}\uFFFD`.indexOf('\uFFFD', workspace.length))
  return end === path.length ? path : path.slice(0, Math.max(workspace.length, path.lastIndexOf('/', end)))
}

/** The search does not descend into a match, so the candidates must cover everything below each one. */
function candidatesFor(found: readonly string[], isOnDrive: boolean): string[] {
  const isContent = (path: string): boolean => CONTENT_NAMES.includes(posix.basename(path))
  const environments = found.filter(isContent).map((path) => posix.dirname(path))
  const folders = found.flatMap((path) => {
    const name = posix.basename(path)
    if (isContent(path)) return []
    if (name === 'site-packages' && environments.some((environment) => isWithin(path, environment))) return []
    return name === 'node_modules' && !isOnDrive ? [path, `${path}/.pnpm`] : [path]
  })
  return [...environments, ...folders]
}

/** `undefined` where the search failed. */
export async function findInstalls(pool: Pool, workspace: string, isOnDrive: boolean): Promise<Installs | undefined> {
  const names = [...FOLDER_NAMES, ...CONTENT_NAMES]
  const found = await pool.ask(findNamed(workspace, isOnDrive ? DRIVE_DEPTH : ANY_DEPTH, names))
  if (found === undefined) return undefined
  const candidates = new Set(candidatesFor(found, isOnDrive).map((path) => nearestUsable(path, workspace)))
  const listings = await pool.ask(listHardLinks([...candidates], MANY_LINKS, isOnDrive ? DRIVE_SAMPLES : []))
  // In a monorepo, only the outermost folders are worth a look before each command.
  const outermost = [...found, ...listings.map(({ path }) => path)].sort((a, b) => a.length - b.length).slice(0, 8)
  return {
    shared: listings.filter(hasLinkOutside).map(({ path }) => path),
    markers: [...new Set([...USUAL_MARKERS.map((marker) => posix.join(workspace, marker)), ...outermost])],
  }
}
