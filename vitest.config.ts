import { laneConfig } from './tooling/lanes/config.ts'
import { testFiles } from './tooling/lanes/tags.ts'

export default laneConfig({
  projects: [
    { extends: true, test: { name: 'unit', include: testFiles((has) => has('unit')) } },
    { extends: true, test: { name: 'rc.8', include: testFiles((has) => !has('unit')) } },
    {
      extends: true,
      test: { name: '0.2.x', include: testFiles((has) => has('both-hosts')), env: { HOST_SHAPE: '0.2.x' } },
    },
  ],
  // Many tests boot a real host or wait for real processes.
  testTimeout: 30_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 5000 } },
})
