import { abortable, type Excerpt, EXPIRED, type Exit, parseHostPath, within } from '@dsh-wsl/core'
import { abortedError, onNewLine, outputText } from '@dsh-wsl/host'
import { diagnose } from './hints/diagnose.ts'
import { adopt, type Call } from './jobs.ts'
import type { WaitedResult } from './result.ts'
import type { Running } from './start.ts'

const TRANSLATE_MS = 2000
const STILL_RUNNING: Exit = { code: null, signal: null, leftovers: 0, lost: false }

interface Remainder {
  jobId?: string
  notes: string[]
}

/** Makes a job of what is still running, or else ends it. `what` starts the sentence that says so. */
function settle(
  call: Call,
  running: Running,
  what: string | undefined,
  hasExited: boolean,
): Remainder | Promise<Remainder> {
  const job = what === undefined ? undefined : adopt(call, running, hasExited)
  if (job && 'jobId' in job) return { ...job, notes: hasExited ? [`[${what}, now background job ${job.jobId}]`] : [] }
  return running.execution.stop().then((endedAll) => ({
    notes: [
      ...(job ? [`[note: ${what} and had to be ended, since no job could be started: ${job.refusal}]`] : []),
      ...(endedAll ? [] : ['[note: some of its processes could not be ended, such as ones that run as another user]']),
    ],
  }))
}

async function withLinuxPath({ distro }: Running, excerpt: Excerpt): Promise<WaitedResult['stdout']> {
  if (excerpt.spillPath === undefined) return excerpt
  // The result stands even if Linux cannot see the temporary folder.
  const linuxSpillPath = await distro.paths
    .find(parseHostPath(excerpt.spillPath), AbortSignal.timeout(TRANSLATE_MS))
    .catch(() => undefined)
  return { ...excerpt, ...(linuxSpillPath && { linuxSpillPath }) }
}

export async function awaitResult(
  call: Call,
  running: Running,
  timeoutMs: number,
  promotes: boolean,
): Promise<WaitedResult> {
  const { execution, distro, directory } = running
  const waited = await within(timeoutMs, abortable(call.exec.signal, execution.exited)).catch(
    () => 'cancelled' as const,
  )
  if (waited === 'cancelled') {
    await execution.stop()
    throw abortedError(onNewLine('tool call aborted', outputText(call.output.excerpts())))
  }

  const timedOut = waited === EXPIRED
  const left = timedOut ? 0 : waited.leftovers
  const what = timedOut
    ? promotes
      ? 'the command was still running'
      : undefined
    : `${left === 1 ? 'a process was' : `${left} processes were`} left running`
  const settling = timedOut || left > 0 ? settle(call, running, what, !timedOut) : { notes: [] }
  // With a job there is no wait, so that its output begins exactly where this result's ends.
  const { jobId, notes } = settling instanceof Promise ? await settling : settling
  const excerpts = call.output.excerpts()
  const isPromoted = timedOut && jobId !== undefined
  const exit = isPromoted ? STILL_RUNNING : await execution.exited
  if (exit.lost) {
    const cause = timedOut ? `${distro.name} did not answer at the timeout` : `The link to ${distro.name} was lost`
    const advice = `${cause}, so the command's outcome is unknown. It was not run again: check what it did before you repeat it.`
    throw new Error(onNewLine(advice, outputText(excerpts)))
  }

  const diagnosis = await diagnose(running, call.command, exit.code, excerpts)
  return {
    kind: isPromoted ? 'promoted' : 'foreground',
    distro: distro.name,
    workdir: directory,
    exitCode: exit.code,
    signal: exit.signal,
    timedOut: timedOut && !isPromoted,
    timeoutMs,
    stdout: await withLinuxPath(running, excerpts.stdout),
    stderr: await withLinuxPath(running, excerpts.stderr),
    ...(jobId && { jobId }),
    ...diagnosis,
    notes: [...running.notes, ...notes, ...diagnosis.notes],
  }
}
