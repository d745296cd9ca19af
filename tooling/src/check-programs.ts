// `check-programs.ts <task>` fails, with the install command, if this machine lacks a program that the task needs.
// With no task it prints the missing Debian packages of all that `.ci/run` does, one a line.
import { CI_NEEDS, missingPackages } from './system-programs.ts'

const [task] = process.argv.slice(2)
const missing = missingPackages(task ?? CI_NEEDS)

if (task === undefined) {
  for (const debianPackage of missing) console.log(debianPackage)
} else if (process.platform === 'linux' && missing.length > 0) {
  console.error(`This machine lacks programs that the task needs. Run: sudo apt-get install ${missing.join(' ')}`)
  process.exitCode = 1
}
