import { laneConfig } from '../config.ts'

export default laneConfig({
  include: ['tooling/lanes/windows/test/*.test.ts'],
  globalSetup: 'tooling/lanes/windows/global-setup.ts',
  // Each rig boots Wine, and then the host in it.
  testTimeout: 90_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 15_000 } },
})
