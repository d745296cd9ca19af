import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { sharedState } from '../common/shared-state.ts'
import { listPrivateFolders, makePrivateFolders, removePrivateFolders } from '../protocol/distro-questions.ts'
import type { Pool } from '../worker/pool.ts'

/** Siblings, so that a command can never replace one of them with a link. */
interface PrivateFolders {
  tmp: string
  cache: string
  pnpmStore: string
}

const KEEP_SECONDS = 14 * 24 * 60 * 60

/** Makes a workspace's own folders, or finds them again. `undefined` if the home cannot be written. */
export async function openPrivateFolders(
  pool: Pool,
  root: string,
  workspace: string,
): Promise<PrivateFolders | undefined> {
  const parent = posix.join(root, createHash('sha256').update(workspace).digest('hex').slice(0, 16))
  const folders = { tmp: `${parent}/tmp`, cache: `${parent}/cache`, pnpmStore: `${parent}/pnpm-store` }
  if (!(await pool.ask(makePrivateFolders(root, Object.values(folders))))) return undefined

  // A job can run for weeks with no call to mark its folders as used.
  const opened = sharedState('opened-private-folders/1', () => new Set<string>()).add(parent)
  const listing = await pool.ask(listPrivateFolders(root))
  // By the distro's own clock, which may differ from ours.
  const now = listing.find(({ path }) => path === parent)?.usedAt ?? 0
  const unused = listing.flatMap(({ path, usedAt }) => (now - usedAt > KEEP_SECONDS && !opened.has(path) ? [path] : []))
  if (unused.length > 0) await pool.ask(removePrivateFolders(unused))
  return folders
}
