import { availableParallelism } from 'node:os'
import { laneConfig } from './tooling/lanes/config.ts'
import { findGaps } from './tooling/lanes/machine.ts'
import { testFiles } from './tooling/lanes/tags.ts'

const gaps = findGaps()
const runnable = (isWanted) => testFiles((has) => isWanted(has) && !gaps.some((gap) => gap.covers(has)))
const globalSetup = 'tooling/lanes/compile-cache.ts'

export default laneConfig({
  projects: [
    { extends: true, test: { name: 'unit', include: runnable((has) => has('unit')) } },
    { extends: true, test: { name: 'rc.8', include: runnable((has) => !has('unit')), globalSetup } },
    {
      extends: true,
      test: { name: '0.2.x', include: runnable((has) => has('both-hosts')), env: { HOST_SHAPE: '0.2.x' } },
    },
  ],
  // Many tests wait for real processes, which leaves a core idle.
  maxWorkers: availableParallelism() + 1,
  // These limits are for a hang. A test that boots a host must not reach them on a busy machine.
  testTimeout: 60_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 10_000 } },
})
