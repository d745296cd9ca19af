import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'

export const repositoryRoot: string = resolve(import.meta.dirname, '..', '..')
export const bundleFolder: string = join(repositoryRoot, 'bundles', 'all')

export interface Manifest {
  readonly name: string
  readonly dependencies?: Record<string, string>
  readonly devDependencies?: Record<string, string>
  readonly peerDependencies?: Record<string, string>
  readonly dsh?: { readonly bundle?: { readonly patch: string } }
}

export interface WorkspacePackage {
  readonly folder: string
  readonly manifest: Manifest
}

export function readPackage(folder: string): WorkspacePackage {
  return { folder, manifest: JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest }
}

/** The packages under `packages/` that the host can install. */
export function plugins(): WorkspacePackage[] {
  const parent = join(repositoryRoot, 'packages')
  return readdirSync(parent)
    .sort()
    .map((name) => join(parent, name))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map(readPackage)
    .filter(({ manifest }) => manifest.dsh?.bundle !== undefined)
}

/** The plugins that the combined bundle lists. Its manifest decides, because turbo orders and caches builds by it. */
export function bundledPlugins(): WorkspacePackage[] {
  const listed = readPackage(bundleFolder).manifest.devDependencies ?? {}
  return plugins().filter(({ manifest }) => manifest.name in listed)
}

/** Each plugin, the combined bundle, and the root, which is what a git URL installs. */
export function installablePackages(): WorkspacePackage[] {
  return [...plugins(), readPackage(bundleFolder), readPackage(repositoryRoot)]
}

/** The subpath under which a combined bundle exports a plugin. */
export function subpathOf(plugin: WorkspacePackage): string {
  return basename(plugin.folder)
}
