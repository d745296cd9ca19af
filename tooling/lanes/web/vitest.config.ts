import { laneConfig } from '../config.ts'

export default laneConfig({
  include: ['tooling/lanes/web/test/*.test.ts'],
  testTimeout: 60_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 15_000 } },
})
