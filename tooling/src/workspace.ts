import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'

export const repositoryRoot: string = resolve(import.meta.dirname, '..', '..')
export const bundleFolder: string = join(repositoryRoot, 'bundles', 'all')

export interface Manifest {
  readonly name: string
  readonly version: string
  readonly private?: boolean
  readonly scripts?: Record<string, string>
  readonly dependencies?: Record<string, string>
  readonly devDependencies?: Record<string, string>
  readonly peerDependencies?: Record<string, string>
  readonly dsh?: { readonly bundle?: { readonly patch: string }; readonly client?: object }
}

export interface WorkspacePackage {
  readonly folder: string
  readonly manifest: Manifest
}

export function readPackage(folder: string): WorkspacePackage {
  return { folder, manifest: JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest }
}

export function updateManifest(folder: string, fields: object): void {
  const manifest = { ...readPackage(folder).manifest, ...fields }
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
}

/** The packages directly under `parent`. */
export function packagesIn(parent: string): WorkspacePackage[] {
  return globSync('*/package.json', { cwd: parent })
    .sort()
    .map((file) => readPackage(join(parent, dirname(file))))
}

/** The packages under `packages/` that the host can install. */
export function plugins(): WorkspacePackage[] {
  return packagesIn(join(repositoryRoot, 'packages')).filter(({ manifest }) => manifest.dsh?.bundle !== undefined)
}

/** The plugins that the combined bundle lists. Its manifest decides, because turbo orders and caches builds by it. */
export function bundledPlugins(): WorkspacePackage[] {
  const listed = readPackage(bundleFolder).manifest.devDependencies ?? {}
  return plugins().filter(({ manifest }) => manifest.name in listed)
}

/** Each plugin, and the combined bundle. */
export function publishedPackages(): WorkspacePackage[] {
  return [...plugins(), readPackage(bundleFolder)]
}

/** The published packages and the root, which is what a git URL installs. */
export function installablePackages(): WorkspacePackage[] {
  return [...publishedPackages(), readPackage(repositoryRoot)]
}

/** The subpath under which a combined bundle exports a plugin. */
export function subpathOf(plugin: WorkspacePackage): string {
  return basename(plugin.folder)
}
