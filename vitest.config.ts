import { readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [
    {
      name: 'shell-scripts-as-text',
      enforce: 'pre',
      load: (id) => (id.endsWith('.sh') ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : undefined),
    },
  ],
  test: {
    include: ['{packages,bundles}/*/test/**/*.test.ts', 'tooling/test/**/*.test.ts'],
    // Many tests boot a real host or wait for real processes.
    testTimeout: 30_000,
    hookTimeout: 60_000,
  },
})
