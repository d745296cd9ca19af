import { posix } from 'node:path'
import { EXPIRED, within } from '../deadline.ts'
import { quote } from '../worker/bash.ts'
import { execute } from '../worker/execution.ts'
import type { Pool } from '../worker/pool.ts'
import { confinement, type Tools } from './layout.ts'
import { CANARY_PID } from './seccomp.ts'
import checks from './self-test.sh'
import { isWithin, type Survey } from './survey.ts'

const SELF_TEST_MS = 15_000

/** Tries to get out of a sandbox, with none of the user's code. Gives what is wrong, or `undefined`. */
export async function selfTest(pool: Pool, tools: Tools, survey: Survey): Promise<string | undefined> {
  const ownMounts = ['/dev', '/proc', survey.tmp, ...survey.hidden]
  const list = (name: string, items: readonly string[]): string => `${name}=(${items.map(quote).join(' ')})`
  const script = [
    `home=${quote(survey.home)} canary=${CANARY_PID}`,
    list(
      'mount_points',
      survey.mountPoints.filter((point) => !ownMounts.some((folder) => isWithin(point, folder))),
    ),
    list('hidden', survey.hidden),
    list(
      'windows_programs',
      survey.automountRoots.map((root) => posix.join(root, 'c/Windows/System32/cmd.exe')),
    ),
    checks,
  ].join('\n')

  let output = ''
  const outcome = await execute(pool, {
    recipe: { setup: '', supervisor: confinement(tools, survey, []).supervisor, recurring: false },
    command: { script, directory: '/' },
    sink: (_stream, bytes) => (output += bytes.toString()),
  })
  if ('verdict' in outcome) return outcome.complaint || 'bubblewrap did not start'
  const exit = await within(SELF_TEST_MS, outcome.exited)
  if (exit === EXPIRED || exit.leftovers > 0) await outcome.stop()
  if (output === 'checked\n') return undefined
  return (
    output
      .replace(/^checked\n/m, '')
      .trim()
      .split('\n')
      .slice(0, 3)
      .join('; ') || 'it did not finish'
  )
}
