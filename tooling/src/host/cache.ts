import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, rename, rm, stat, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { repositoryRoot } from '../workspace.ts'

const CACHE = join(repositoryRoot, '.tools', 'cache')
const UNUSED_FOR_MS = 24 * 60 * 60 * 1000

/** The folder that `fill` made for `key`. It appears by a rename, so parallel test files never see half of one. */
export async function cachedFolder(key: string, fill: (folder: string) => Promise<void>): Promise<string> {
  const folder = join(CACHE, createHash('sha256').update(key).digest('hex').slice(0, 16))
  if (existsSync(folder)) {
    await utimes(folder, new Date(), new Date())
    return folder
  }
  await mkdir(CACHE, { recursive: true })
  await removeUnused()
  const draft = await mkdtemp(`${folder}-`)
  try {
    await fill(draft)
    await rename(draft, folder)
  } catch (error) {
    await rm(draft, { recursive: true, force: true })
    if (!existsSync(folder)) throw error
  }
  return folder
}

/** A hash of a file, or of the names and contents of all that a folder holds. */
export function fingerprint(path: string): string {
  const hash = createHash('sha256')
  if (!statSync(path).isDirectory()) return hash.update(readFileSync(path)).digest('hex')
  for (const name of readdirSync(path).sort()) {
    if (name !== 'node_modules') hash.update(`${name}\0${fingerprint(join(path, name))}`)
  }
  return hash.digest('hex')
}

async function removeUnused(): Promise<void> {
  for (const name of await readdir(CACHE)) {
    const entry = await stat(join(CACHE, name)).catch(() => undefined)
    if (entry && Date.now() - entry.mtimeMs > UNUSED_FOR_MS)
      await rm(join(CACHE, name), { recursive: true, force: true })
  }
}
