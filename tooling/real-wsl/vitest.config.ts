import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { createGuest, hasBubblewrap } from '../src/real-wsl/guest.ts'
import { laneWsl, WSL_SETTING } from '../src/real-wsl/setting.ts'
import { selectionFor } from './selection.ts'

const wslPath = laneWsl()
const bubblewrap = hasBubblewrap(createGuest(wslPath))

export default defineConfig({
  root: join(import.meta.dirname, '../..'),
  resolve: { alias: { '@dsh-wsl/tooling': join(import.meta.dirname, '../src/index.ts') } },
  test: {
    include: ['tooling/real-wsl/*.test.ts', ...new Set(selectionFor(bubblewrap).map(({ file }) => file))],
    setupFiles: 'tooling/real-wsl/apply-selection.ts',
    env: { [WSL_SETTING]: wslPath },
    provide: { bubblewrap },
    // Every rig resets the same distros and folders.
    fileParallelism: false,
    // The first rig installs a profile, and each one starts a distro cold.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 20_000 } },
  },
})
