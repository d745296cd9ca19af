import { laneConfig } from '../config.ts'

export default laneConfig({
  include: ['tooling/lanes/install/test/*.test.ts'],
  // Each test installs and builds the whole workspace.
  testTimeout: 240_000,
})
