import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { insertedRows, type PatchItem } from '@dsh-wsl/host/rows'
import { parsePatch } from '../composer/patch-yaml.ts'
import { readPackage } from '../workspace.ts'
import { reshapingItems } from './later-host.ts'
import type { HostOptions } from './types.ts'

/** `0.2.x` gives the pinned host's services the interfaces of that generation. vitest runs the tests in both shapes. */
export const hostShape: string = process.env['HOST_SHAPE'] ?? 'rc.8'

/** The patch items that `options` stand for, as a user would write them in a profile. */
export function overlayFor(profile: string, options: HostOptions): unknown[] {
  const { wslPath, warmUp = false, config = {}, patch = [] } = options
  const installed = installedRowIds(profile).filter((id) => id.startsWith('dsh-wsl-'))
  const enabled = wslPath === undefined ? [] : installed
  const configs = { ...config }
  const tool = { ...(wslPath !== undefined && { wslPath }), ...(!warmUp && { warmUp }), ...config['dsh-wsl-tool'] }
  if (installed.includes('dsh-wsl-tool') && Object.keys(tool).length > 0) configs['dsh-wsl-tool'] = tool
  // With the tool installed, the files plugin takes the path from there, as it does for a user.
  if (enabled.includes('dsh-wsl-files') && !installed.includes('dsh-wsl-tool'))
    configs['dsh-wsl-files'] = { wslPath, ...config['dsh-wsl-files'] }
  return [
    ...(hostShape === '0.2.x' ? reshapingItems(installed) : []),
    ...enabled.map((id) => ({ id, disabled: false })),
    ...Object.entries(configs).map(([id, value]) => ({ id, config: value })),
    ...patch,
  ]
}

function installedRowIds(profile: string): string[] {
  return Object.keys(readPackage(profile).manifest.dependencies ?? {}).flatMap((name) => {
    const { folder, manifest } = readPackage(join(profile, 'node_modules', name))
    const file = manifest.dsh?.bundle?.patch
    if (file === undefined) return []
    const items = parsePatch(readFileSync(join(folder, file), 'utf8')) as Partial<PatchItem>[]
    return insertedRows(items).flatMap((row) => (row.group ? [] : [row.id]))
  })
}
