// Says which tests `npm test` leaves out on this machine. With `--fail`, it is an error if there are any.
import { findGaps } from './machine.ts'
import { testFiles } from './tags.ts'

const gaps = findGaps()
for (const gap of gaps)
  console.error(`Left out: ${gap.what} (${testFiles(gap.covers).length} files), because ${gap.why}`)
if (gaps.length > 0 && process.argv.includes('--fail')) process.exitCode = 1
