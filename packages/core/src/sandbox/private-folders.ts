import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { call } from '../worker/bash.ts'
import type { Pool } from '../worker/pool.ts'

/** Siblings, so that a command can never replace one of them with a link. */
export interface PrivateFolders {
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
  const { succeeded } = await pool.ask(call('make_private', root, ...Object.values(folders)))
  if (!succeeded) return undefined

  const listing = [...(await pool.ask(call('list_private', root))).output.matchAll(/^(\d+) (.*\/[0-9a-f]{16})\/$/gm)]
  // By the distro's own clock, which may differ from ours.
  const now = Number(listing.find(([, , path]) => path === parent)?.[1])
  const unused = listing.flatMap(([, usedAt, path = '']) => (now - Number(usedAt) > KEEP_SECONDS ? [path] : []))
  if (unused.length > 0) await pool.ask(call('remove_private', ...unused))
  return folders
}
