import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  root: join(import.meta.dirname, '../..'),
  resolve: { alias: { '@dsh-wsl/tooling': join(import.meta.dirname, '../src/index.ts') } },
  test: {
    include: ['tooling/windows/*.test.ts'],
    globalSetup: 'tooling/windows/global-setup.ts',
    maxWorkers: '100%',
    // Each rig boots Wine, and then the host in it.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 15_000 } },
  },
})
