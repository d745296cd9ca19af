// Turns the pending changesets of the workspace in the current directory into versions and changelogs.
import { join } from 'node:path'
import { packagesIn, readPackage, updateManifest } from '../workspace.ts'
import { bumpCarriers } from './carriers.ts'
import { pendingChangesets, runChangesets, writeChangeset } from './changesets.ts'

const root = process.cwd()
const manifests = ['packages', 'bundles']
  .flatMap((name) => packagesIn(join(root, name)))
  .map(({ manifest }) => manifest)

pendingChangesets(root)
  .map((changeset) => ({ ...changeset, bumps: bumpCarriers(changeset.bumps, manifests) }))
  .forEach(writeChangeset)
runChangesets(root, 'version')

// The root is the bundle under another name, and Changesets does not see it.
updateManifest(root, { version: readPackage(join(root, 'bundles', 'all')).manifest.version })
