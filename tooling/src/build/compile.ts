import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Options } from 'tsup'
import { repositoryRoot } from '../workspace.ts'

/** The host supplies these. A second copy of one would break the host's own tools. */
const HOST_PACKAGES = /^@deepseek-ai\//

const CLIENT_FOLDER = join(repositoryRoot, 'packages', 'tool-wsl', 'src', 'client')

const DECLARATIONS: Options['dts'] = {
  compilerOptions: {
    // The private packages are no dependencies, so their types must be inlined too.
    paths: {
      '@dsh-wsl/host/*': [join(repositoryRoot, 'packages/host/src/*.ts')],
      '@dsh-wsl/*': [join(repositoryRoot, 'packages/*/src/index.ts')],
    },
    // Checking is left to `npm run typecheck`.
    noCheck: true,
    // tsup itself sets the deprecated `baseUrl`.
    ignoreDeprecations: '6.0',
  },
}

/**
 * Builds each entry into `dist/<its key>.js`, with everything inlined except Node and the host's packages.
 * Returns the source files that went in.
 */
export async function compile(entry: Record<string, string>, { types }: { types: boolean }): Promise<string[]> {
  const { build } = await import('tsup')
  const sources: string[] = []
  await build({
    entry,
    config: false,
    tsconfig: join(repositoryRoot, 'tsconfig.json'),
    format: 'esm',
    target: 'node22',
    splitting: true,
    external: [HOST_PACKAGES],
    loader: { '.sh': 'text' },
    removeNodeProtocol: false,
    // esbuild keeps an import of an external module even when nothing uses it. This second pass drops those.
    treeshake: { moduleSideEffects: false },
    dts: types && DECLARATIONS,
    esbuildPlugins: [
      {
        name: 'list-sources',
        setup: (esbuild) =>
          esbuild.onEnd(({ metafile }) => {
            for (const { inputs } of Object.values(metafile?.outputs ?? {})) sources.push(...Object.keys(inputs))
          }),
      },
    ],
  })
  return sources
}

/** Builds the card into `dist/client.cjs`: a script that registers it with the Web client as the package `name`. */
export async function compileClient(name: string): Promise<void> {
  const { build } = await import('tsup')
  await build({
    // With a key, tsup takes the path as it is and not as a glob, in which Windows' backslashes would be escapes.
    entry: { client: join(CLIENT_FOLDER, 'index.ts') },
    config: false,
    tsconfig: join(CLIENT_FOLDER, 'tsconfig.json'),
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    external: [HOST_PACKAGES, 'react'],
    loader: { '.css': 'text' },
    banner: {
      js: `window.__ModuleLoader__.load({ id: ${JSON.stringify(name)}, factory(require) {\nconst module = {};`,
    },
    footer: { js: 'return module.exports;\n} });' },
  })
}

/** Builds `source`, which exports `plugin`, into `dist/host.js`: a function body for the host's `cordis_define`. */
export async function compileDynamicPlugin(source: string): Promise<void> {
  await compile({ host: source }, { types: false })
  const file = join('dist', 'host.js')
  const body = readFileSync(file, 'utf8')
    .replace(/^\/\/ \S+\.ts\n/gm, '')
    .replace(/^export \{ plugin \};\n$/m, 'return plugin;\n')
  if (/^(import|export) /m.test(body))
    throw new Error(`${source} must import nothing at run time, and export only \`plugin\`.`)
  writeFileSync(
    file,
    `// Paste all of this into cordis_define as code.host. It is generated from ${source}.\n\n${body}`,
  )
}
