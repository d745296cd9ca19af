import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { EXPIRED, type OutputCapture, within } from '@dsh-wsl/core'
import { type JobEnd, startJob } from '@dsh-wsl/host'
import { diagnose } from './hints/diagnose.ts'
import { denialLines, placeOf, type Result } from './result.ts'
import type { Running, Start } from './start.ts'

export interface Call {
  ctx: Context
  exec: ToolExecution
  command: string
  output: OutputCapture
}

interface JobTerms {
  /** True if the call's result has already reported the exit status. */
  isReported: boolean
  /** The call's timeout, where that is longer than a call may wait. */
  deadline?: { totalMs: number; leftMs: number } | undefined
}

const MAX_LABEL_CHARS = 200
/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1

export const UNLOADED = 'the WSL plugin was unloaded, which ended it'

/** Resolves once the command's last process has exited. */
async function outcomeOf(
  call: Call,
  running: Running,
  cancelled: AbortSignal,
  { isReported, deadline }: JobTerms,
): Promise<JobEnd> {
  const { process, distro } = running
  let stopping: Promise<boolean> | undefined
  const stop = (): void => void (stopping = process.stop())
  if (cancelled.aborted) stop()
  cancelled.addEventListener('abort', stop)
  process.detach()

  const isOverdue = deadline && (await within(Math.min(deadline.leftMs, MAX_TIMER_MS), process.exited)) === EXPIRED
  if (isOverdue) stop()
  const { code, signal, lost, leftovers } = await process.exited
  const diagnosis = isReported ? undefined : await diagnose(running, call.command, code, call.output.excerpts())
  const end = await process.ended
  cancelled.removeEventListener('abort', stop)
  if (running.member.hasLeft) return { status: 'killed', detail: UNLOADED }
  if (stopping) {
    const facts = [
      isOverdue && `timed out after ${deadline.totalMs}ms`,
      !(await stopping) && 'some of its processes may have survived',
    ]
    const detail = facts.filter(Boolean).join('; ')
    return { status: 'killed', ...(detail && { detail }) }
  }
  if (lost || (leftovers > 0 && end.lost))
    return { status: 'failed', detail: `the link to ${distro.name} was lost, so the outcome is unknown` }
  if (diagnosis === undefined) return { status: 'completed', detail: 'its last process has ended' }
  const notes = [...diagnosis.notes, ...denialLines(diagnosis.sandbox)]
  const detail = [signal ? `signal: ${signal}` : `exit code: ${code}`, ...notes].join(' ')
  return { status: signal ? 'killed' : 'completed', detail, ...(code !== null && { exitCode: code }) }
}

/** Starts a job that gets the output from now on. Throws, without calling `begin`, if the host refuses the job. */
function register(call: Call, begin: (cancelled: AbortSignal) => Promise<Running>, terms: JobTerms): string {
  const { ctx, exec, command, output } = call
  // The host keeps finished jobs. `begin` is removed from this array when it is used, so that its worker can be freed.
  const pending = [begin]
  return startJob(ctx, exec, {
    label: command.length > MAX_LABEL_CHARS ? `${command.slice(0, MAX_LABEL_CHARS).toWellFormed()}…` : command,
    readers: { stdout: output.stdout.follow(), stderr: output.stderr.follow() },
    run() {
      const cancel = new AbortController()
      const done = (pending.pop() as typeof begin)(cancel.signal)
        .then((running) => outcomeOf(call, running, cancel.signal, terms))
        .catch((error: Error): JobEnd => ({
          status: cancel.signal.aborted ? 'killed' : 'failed',
          detail: error.message,
        }))
      return { cancel: () => cancel.abort(), done }
    },
  })
}

export interface Adoption {
  jobId?: string
  /** Why the host admitted no job. */
  refusal?: string
}

/** Turns a running command into a job. */
export function adopt(call: Call, running: Running, terms: JobTerms): Adoption {
  try {
    return { jobId: register(call, () => Promise.resolve(running), terms) }
  } catch (error) {
    return { refusal: (error as Error).message }
  }
}

/** Returns once the command has begun, so that a failure to start is this call's error. */
export async function startInBackground(call: Call, start: Start): Promise<Result> {
  let starting: Promise<Running> | undefined
  const begin = (cancelled: AbortSignal): Promise<Running> =>
    (starting = start(call.output, AbortSignal.any([cancelled, call.exec.signal])))
  const jobId = register(call, begin, { isReported: false })
  const running = await starting
  return { kind: 'background', jobId, ...(running && placeOf(running)), notes: running?.notes ?? [] }
}
