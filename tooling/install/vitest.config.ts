import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  root: join(import.meta.dirname, '../..'),
  test: {
    include: ['tooling/install/*.test.ts'],
    maxWorkers: '100%',
    // Each test installs and builds the whole workspace.
    testTimeout: 240_000,
  },
})
