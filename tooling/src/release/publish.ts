// `publish.ts --registry <url> [--provenance]` packs and checks every package, publishes the new versions, and tags.
// The tarballs stay in .tools/release. After a failure it can be run again.
import { copyFileSync, mkdirSync, rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import { parseArgs } from 'node:util'
import { pack } from '../host/pack.ts'
import { publishedPackages, repositoryRoot, updateManifest, type WorkspacePackage } from '../workspace.ts'
import { pendingChangesets, runChangesets } from './changesets.ts'
import { isPublished, publishTarball } from './registry.ts'
import { faultsInTarball } from './tarball.ts'

const OUTPUT = join(repositoryRoot, '.tools', 'release')

function refuse(message: string): never {
  console.error(message)
  process.exit(1)
}

/** Provenance is accepted only from the repository that the manifest names. */
function nameRepository({ folder }: WorkspacePackage): void {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env
  if (!server || !name) return
  const directory = relative(repositoryRoot, folder)
  updateManifest(folder, { repository: { type: 'git', url: `git+${server}/${name}.git`, directory } })
}

function tarballOf({ manifest: { name, version } }: WorkspacePackage): string {
  return join(OUTPUT, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`)
}

const { registry, provenance } = parseArgs({
  options: { registry: { type: 'string' }, provenance: { type: 'boolean', default: false } },
}).values
if (!registry) refuse('Say where to publish: --registry <url>')
if (pendingChangesets(repositoryRoot).length > 0) refuse('Changesets are pending. Run: npm run release:version')

const packages = publishedPackages()
rmSync(OUTPUT, { recursive: true, force: true })
mkdirSync(OUTPUT, { recursive: true })
for (const item of packages) {
  nameRepository(item)
  copyFileSync(await pack(item), tarballOf(item))
  const faults = await faultsInTarball(tarballOf(item))
  if (faults.length > 0) refuse([`Nothing was published. In ${item.manifest.name}:`, ...faults].join('\n  '))
}

for (const item of packages) {
  if (isPublished(item.manifest, registry)) console.log(`${item.manifest.name} is up to date.`)
  else publishTarball(tarballOf(item), registry, { provenance })
}
runChangesets(repositoryRoot, 'git-tag')
