import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

const PATCH_PACKAGE = '@deepseek-ai/dsh-fs-patch'

/** The overlay items that give the pinned host's services the interfaces of 0.2.x. */
export function reshapingItems(installedRows: readonly string[]): unknown[] {
  const insert = ['reshape', 'reshape-fs'].map((name) => ({ id: `test-${name}`, name: `./control/${name}.ts` }))
  const waiting = installedRows.map((id) => ({ id, inject: [id === 'dsh-wsl-files' ? 'reshapedFs' : 'reshaped'] }))
  return [{ insert }, ...waiting]
}

/** Adds the package that only 0.2.x has. Its code stays in `control`, as Node strips no types under node_modules. */
export async function addPatchPackage(profile: string): Promise<void> {
  const folder = join(profile, 'node_modules', PATCH_PACKAGE)
  await mkdir(folder, { recursive: true })
  await writeFile(
    join(folder, 'package.json'),
    JSON.stringify({ name: PATCH_PACKAGE, type: 'module', exports: './index.js' }),
  )
  await writeFile(join(folder, 'index.js'), "export { applyHunks } from '../../../control/apply-hunks.ts'\n")
}
