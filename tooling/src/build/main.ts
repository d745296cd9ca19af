// Builds the package in the current directory into its dist/ folder.
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs'
import { join, posix, relative } from 'node:path'
import { composeBundle, composePlugin } from '../composer/compose.ts'
import {
  bundledPlugins,
  bundleFolder,
  readPackage,
  repositoryRoot,
  subpathOf,
  type WorkspacePackage,
} from '../workspace.ts'
import { compile, compileClient, compileDynamicPlugin } from './compile.ts'
import { writeNotices } from './notices.ts'
import { copyRipgrep } from './ripgrep.ts'

const DYNAMIC_ENTRY = 'src/dynamic.ts'

/** The modules that a plugin's rows name, each as `index.js` of its folder under `dist`. */
function entriesOf(plugin: WorkspacePackage, folder: string): Record<string, string> {
  const source = (name: string): string => relative('.', join(plugin.folder, 'src', name)).replaceAll('\\', '/')
  return {
    [posix.join(folder, 'index')]: source('index.ts'),
    ...(existsSync(source('group.ts')) && { [posix.join(folder, 'group/index')]: source('group.ts') }),
  }
}

async function buildPlugin(plugin: WorkspacePackage): Promise<void> {
  const sources = await compile(entriesOf(plugin, '.'), { types: true })
  writeNotices([...sources, ...copyRipgrep(plugin, 'dist')])
  if (plugin.manifest.dsh?.client) await compileClient(plugin.manifest.name)
  if (existsSync(DYNAMIC_ENTRY)) await compileDynamicPlugin(DYNAMIC_ENTRY)
  copyAssets()
  writePatch(await composePlugin(plugin))
}

/** Compiles the plugins again, together, so that they share chunks. Types come from their own builds. */
async function buildBundle({ manifest }: WorkspacePackage): Promise<void> {
  const plugins = bundledPlugins()
  const entries = plugins.flatMap((plugin) => Object.entries(entriesOf(plugin, subpathOf(plugin))))
  const sources = await compile({ index: 'src/index.ts', ...Object.fromEntries(entries) }, { types: false })
  await compileClient(manifest.name)
  const binaries = plugins.flatMap((plugin) => copyRipgrep(plugin, join('dist', subpathOf(plugin))))
  writeNotices([...sources, ...binaries])
  for (const plugin of plugins) {
    for (const file of ['index.d.ts', 'locale']) {
      copy(join(plugin.folder, 'dist', file), join('dist', subpathOf(plugin), file))
    }
  }
  copyAssets()
  writePatch(await composeBundle(manifest.name, plugins))
}

/** The root is the combined bundle under another name, so only its patch and its client part differ. */
async function buildRoot({ manifest }: WorkspacePackage): Promise<void> {
  copy(join(bundleFolder, 'dist'), 'dist')
  await compileClient(manifest.name)
  writePatch(await composeBundle(manifest.name, bundledPlugins()))
}

/** The licence is not among them: `pnpm pack` adds the workspace's to every tarball. */
function copyAssets(): void {
  copy('locale', join('dist', 'locale'))
  copy(join(repositoryRoot, 'assets'), 'dist')
}

function copy(from: string, to: string): void {
  cpSync(from, to, { recursive: true })
}

function writePatch(text: string): void {
  writeFileSync(join('dist', 'cordis.patch.yml'), text)
}

const current = readPackage(process.cwd())
rmSync('dist', { recursive: true, force: true })
if (current.manifest.name === readPackage(repositoryRoot).manifest.name) await buildRoot(current)
else if (current.manifest.name === readPackage(bundleFolder).manifest.name) await buildBundle(current)
else await buildPlugin(current)
