import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { insertedRows, type PatchItem, windowsOnly } from '@dsh-wsl/host/rows'
import { subpathOf, type WorkspacePackage } from '../workspace.ts'
import { stringifyPatch } from './patch-yaml.ts'

const HEADER =
  "# Generated from each plugin's src/rows.ts. To change a row, override it by id in your profile's patch.\n"

/** The `cordis.patch.yml` of a plugin that is installed alone. */
export async function composePlugin(plugin: WorkspacePackage): Promise<string> {
  return composePatch(await itemsOf(plugin, plugin.manifest.name))
}

/** The `cordis.patch.yml` of a package that carries `plugins` as its own subpaths. */
export async function composeBundle(bundleName: string, plugins: readonly WorkspacePackage[]): Promise<string> {
  const items = await Promise.all(plugins.map((plugin) => itemsOf(plugin, `${bundleName}/${subpathOf(plugin)}`)))
  // The host serves a package's client part only for a row that has the bare package name.
  const card = { id: 'dsh-wsl-card', name: bundleName, ...windowsOnly }
  return composePatch([...items.flat(), { insert: [card] }])
}

/** Refuses a repeated row id, which aborts the boot of one host version and silently drops a row on the other. */
export function composePatch(items: readonly PatchItem[]): string {
  const ids = insertedRows(items).map((row) => row.id)
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index)
  if (repeated !== undefined) throw new Error(`Two rows have the id "${repeated}". Give each row its own.`)
  return HEADER + stringifyPatch(items)
}

async function itemsOf(plugin: WorkspacePackage, moduleName: string): Promise<PatchItem[]> {
  const url = pathToFileURL(join(plugin.folder, 'src', 'rows.ts'))
  const rows = (await import(url.href)) as { patch: (moduleName: string) => PatchItem[] }
  return rows.patch(moduleName)
}
