import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { TestUserConfig, ViteUserConfig } from 'vitest/config'
import { SOME_TESTS_NEED } from '../src/system-programs.ts'
import { repositoryRoot } from '../src/workspace.ts'
import { TAGS } from './tags.ts'

const skipOffLinux = (tag: string): object => (tag === 'linux' && process.platform !== 'linux' ? { skip: true } : {})

/** What the vitest configs of all lanes share. */
export function laneConfig(test: TestUserConfig): ViteUserConfig {
  return {
    root: repositoryRoot,
    plugins: [
      {
        name: 'shell-scripts-as-text',
        enforce: 'pre',
        load: (id) => (id.endsWith('.sh') ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : undefined),
      },
    ],
    // An alias, because as a dependency of the root it would make turbo rebuild everything whenever a test changes.
    resolve: { alias: { '@dsh-wsl/tooling': join(repositoryRoot, 'tooling/src/index.ts') } },
    test: {
      tags: [
        ...Object.entries(TAGS).map(([name, description]) => ({ name, description, ...skipOffLinux(name) })),
        ...[...Object.keys(SOME_TESTS_NEED), 'pwsh'].map((name) => ({ name: `needs/${name}` })),
      ],
      maxWorkers: '100%',
      ...test,
    },
  }
}
