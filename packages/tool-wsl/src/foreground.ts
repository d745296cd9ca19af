import { abortable, type Excerpt, EXPIRED, type Exit, parseHostPath, within } from '@dsh-wsl/core'
import { onNewLine, outputText } from '@dsh-wsl/host'
import { abortedError } from '@dsh-wsl/host/command-tool'
import { diagnose } from './hints/diagnose.ts'
import { adopt, type Adoption, type Call, UNLOADED } from './jobs.ts'
import type { WaitedResult } from './result.ts'
import type { Running } from './start.ts'
import type { Timeout } from './timeout.ts'

const TRANSLATE_MS = 2000
const STILL_RUNNING: Exit = { code: null, signal: null, leftovers: 0, lost: false }

const SURVIVORS = '[note: some of its processes could not be ended, such as ones that run as another user]'

/** Notes on processes that were still running. When the command itself becomes a job, result.ts adds that line. */
function jobNotes(waited: Exit | typeof EXPIRED, { jobId, refusal }: Adoption): string[] {
  if (waited === EXPIRED)
    return refusal ? [`[note: the command had to be ended, since no job could be started: ${refusal}]`] : []
  const left = `${waited.leftovers === 1 ? 'a process was' : `${waited.leftovers} processes were`} left running`
  if (jobId !== undefined) return [`[${left}, now background job ${jobId}]`]
  return refusal ? [`[note: ${left} and had to be ended, since no job could be started: ${refusal}]`] : []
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
  { waitMs, promotes, deadlineMs }: Timeout,
): Promise<WaitedResult> {
  const { process, distro, directory } = running
  const waited = await within(waitMs, abortable(call.exec.signal, process.exited)).catch(() => 'cancelled' as const)
  if (waited === 'cancelled') {
    await process.stop()
    throw abortedError(onNewLine('tool call aborted', outputText(call.output.excerpts())))
  }

  if (running.member.hasLeft) {
    await process.ended
    throw new Error(onNewLine(`The command did not finish: ${UNLOADED}.`, outputText(call.output.excerpts())))
  }

  const timedOut = waited === EXPIRED
  const isStillRunning = timedOut || waited.leftovers > 0
  const deadline =
    timedOut && deadlineMs !== undefined ? { totalMs: deadlineMs, leftMs: deadlineMs - waitMs } : undefined
  const adoption =
    isStillRunning && (promotes || !timedOut) ? adopt(call, running, { isReported: !timedOut, deadline }) : {}
  const { jobId } = adoption
  const notes = jobNotes(waited, adoption)
  if (deadline && jobId !== undefined)
    notes.push(`[note: a call waits at most ${waitMs}ms, so the timeout of ${deadlineMs}ms now applies to the job]`)
  // With a job there is no wait here, so that its output begins exactly where this result's ends.
  if (isStillRunning && jobId === undefined && !(await process.stop())) notes.push(SURVIVORS)
  const excerpts = call.output.excerpts()
  const isPromoted = timedOut && jobId !== undefined
  const exit = isPromoted ? STILL_RUNNING : await process.exited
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
    timeoutMs: waitMs,
    stdout: await withLinuxPath(running, excerpts.stdout),
    stderr: await withLinuxPath(running, excerpts.stderr),
    ...(jobId && { jobId }),
    ...diagnosis,
    notes: [...running.notes, ...notes, ...diagnosis.notes],
  }
}
