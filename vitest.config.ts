import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [
    {
      name: 'shell-scripts-as-text',
      enforce: 'pre',
      load: (id) => (id.endsWith('.sh') ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : undefined),
    },
  ],
  // An alias, because as a dependency of the root it would make turbo rebuild everything whenever a test changes.
  resolve: { alias: { '@dsh-wsl/tooling': join(import.meta.dirname, 'tooling/src/index.ts') } },
  test: {
    projects: [
      { extends: true, test: { name: 'rc.8', include: ['packages/*/test/**/*.test.ts', 'tooling/test/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: '0.2.x', include: ['packages/!(core|host)/test/**/*.test.ts'], env: { HOST_SHAPE: '0.2.x' } },
      },
    ],
    // Many tests boot a real host or wait for real processes.
    maxWorkers: '100%',
    testTimeout: 30_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 5000 } },
  },
})
