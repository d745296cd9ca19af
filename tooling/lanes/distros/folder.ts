// `folder.ts <run>` prints the value of STAND_IN_USERLAND that puts any test or benchmark on that run's root.
import { runNamed } from './runs.ts'
import { userland } from './userlands.ts'

console.log(await userland(runNamed(process.argv[2]).userland))
