import type { Running } from '../../start.ts'
import { findComplaints } from '../text/complaints.ts'
import { parseScript } from '../text/script.ts'
import { adviceFor } from './advice.ts'
import { type Case, type Denial, pathsInScript } from './case.ts'
import { findHiddenDenials } from './hidden.ts'
import { withoutLogged, withoutQuoted } from './replayed.ts'
import { findServiceDenials } from './services.ts'
import { findNeededAccess } from './needed-access.ts'
import { findWriteDenials } from './writes.ts'

export interface Outcome extends Pick<Case, 'hasFailed' | 'findWindowsProgram'> {
  command: string
  stdout: string
  stderr: string
}

/** No more than `allow` takes. */
const MAX_DENIALS = 8

async function findDenials(found: Case): Promise<Denial[]> {
  const searches = [findServiceDenials, findHiddenDenials, findWriteDenials]
  const denials = (await Promise.all(searches.map((search) => search(found).catch(() => [])))).flat()
  // gpg also complains of its lock files, which it can do without.
  const isAboutGpg = denials.some((denial) => denial.kind === 'service' && denial.service === 'gpg-agent')
  return denials.filter((denial) => !(isAboutGpg && denial.kind === 'write' && denial.line.startsWith('gpg:')))
}

/** Lines that say what the sandbox blocked and which access to ask for. Empty if the sandbox was not the cause. */
export async function explainDenials({ process, directory }: Running, outcome: Outcome): Promise<string[]> {
  const evidence = process.sandbox?.evidence
  if (evidence === undefined) return []
  const { command, stdout, stderr, hasFailed, findWindowsProgram } = outcome
  const all = [...findComplaints('stderr', stderr), ...findComplaints('stdout', stdout)]
  if (all.length === 0 && !hasFailed) return []

  const steps = parseScript(command)
  const paths = pathsInScript(steps, directory, evidence.home)
  const complaints = withoutQuoted({ complaints: all, steps }, command)
  const isSilent = stdout === '' && stderr === ''
  const found: Case = { process, evidence, steps, paths, complaints, stderr, hasFailed, isSilent, findWindowsProgram }
  let denials = await findDenials(found)
  const fresh = denials.length > 0 ? await withoutLogged(found) : complaints
  if (fresh.length < complaints.length) denials = await findDenials({ ...found, complaints: fresh })
  return adviceFor(await findNeededAccess(denials.slice(0, MAX_DENIALS), found), steps)
}
