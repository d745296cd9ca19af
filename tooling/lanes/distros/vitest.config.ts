import { laneConfig } from '../config.ts'
import { testFiles } from '../tags.ts'
import { runNamed } from './runs.ts'
import { userland } from './userlands.ts'

const run = runNamed(process.env['DISTROS_RUN'])

export default laneConfig({
  include: [
    ...testFiles((has) => has('smoke') || has(run.tag)),
    ...(run.hasOwnTests ? ['tooling/lanes/distros/test/*.test.ts'] : []),
  ],
  env: { STAND_IN_USERLAND: await userland(run.userland), STAND_IN_LOGIN_SHELL: run.loginShell ?? '' },
  testTimeout: 60_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 10_000 } },
})
