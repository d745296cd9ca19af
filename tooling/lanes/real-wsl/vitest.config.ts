import { laneConfig } from '../config.ts'
import { createGuest, hasBubblewrap } from './guest.ts'
import { laneWsl, WSL_SETTING } from './setting.ts'
import { selectionFor } from './selection.ts'

const wslPath = laneWsl()
const bubblewrap = hasBubblewrap(createGuest(wslPath))

export default laneConfig({
  include: ['tooling/lanes/real-wsl/test/*.test.ts', ...new Set(selectionFor(bubblewrap).map(({ file }) => file))],
  setupFiles: 'tooling/lanes/real-wsl/test/apply-selection.ts',
  env: { [WSL_SETTING]: wslPath },
  provide: { bubblewrap },
  // Every rig resets the same distros and folders.
  fileParallelism: false,
  // The first rig installs a profile, and each one starts a distro cold.
  testTimeout: 180_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 20_000 } },
})
