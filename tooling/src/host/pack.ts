import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { repositoryRoot, type WorkspacePackage } from '../workspace.ts'
import { cachedFolder, fingerprint } from './cache.ts'

const PNPM = join(repositoryRoot, '.tools', 'pnpm', 'node_modules', 'pnpm', 'bin', 'pnpm.cjs')

/** The path of the package's tarball, as it would be published. It is packed again only when its files change. */
export async function pack({ folder, manifest }: WorkspacePackage): Promise<string> {
  if (!existsSync(join(folder, 'dist'))) throw new Error(`${manifest.name} is not built. Run: npm run build`)
  const sources = ['package.json', 'README.md', 'dist'].map((name) => join(folder, name)).filter(existsSync)
  const packed = await cachedFolder(`tarball ${sources.map(fingerprint).join(' ')}`, async (draft) => {
    const args = [PNPM, 'pack', '--config.ignore-scripts=true', '--out', join(draft, 'package.tgz')]
    await promisify(execFile)(process.execPath, args, { cwd: folder })
  })
  return join(packed, 'package.tgz')
}
