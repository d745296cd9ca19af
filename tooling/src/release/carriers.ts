import type { Manifest } from '../workspace.ts'
import type { Bump, Bumps } from './changesets.ts'

const RISING: readonly Bump[] = ['none', 'patch', 'minor', 'major']

/**
 * Gives each published package the highest bump of the code that it carries, and drops the private ones.
 * Changesets cannot: inlined packages are devDependencies, for which it bumps nothing.
 */
export function bumpCarriers(bumps: Bumps, manifests: readonly Manifest[]): Bumps {
  const byName = new Map(manifests.map((manifest) => [manifest.name, manifest]))
  const unknown = Object.keys(bumps).find((name) => !byName.has(name))
  if (unknown !== undefined) throw new Error(`A changeset names ${unknown}, which no release carries.`)

  const carried = (name: string): string[] => {
    const manifest = byName.get(name)
    if (manifest === undefined) return []
    return [name, ...Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).flatMap(carried)]
  }
  return Object.fromEntries(
    manifests.flatMap(({ name, private: isPrivate }) => {
      const bump = RISING.findLast((level) => carried(name).some((part) => bumps[part] === level))
      return isPrivate || bump === undefined ? [] : [[name, bump]]
    }),
  )
}
