import { abortable, type Excerpt, EXPIRED, type Exit, parseHostPath, within } from '@dsh-wsl/core'
import { abortedError, onNewLine, outputText } from '@dsh-wsl/host'
import { hintsFor, wasDenied } from './hints.ts'
import type { Result } from './result.ts'
import type { Running } from './start.ts'

const SURVIVORS = '[note: some of its processes could not be ended, such as ones that run as another user]'

function leftoverNote({ leftovers }: Exit): string {
  return `[note: the command left ${leftovers === 1 ? 'a process running, which was' : `${leftovers} processes running, which were`} ended]`
}

async function streamsOf(
  { output, distro }: Running,
  isReachable: boolean,
): Promise<Pick<Result, 'stdout' | 'stderr'>> {
  const withLinuxPath = async (excerpt: Excerpt): Promise<Result['stdout']> => {
    if (excerpt.spillPath === undefined || !isReachable) return excerpt
    // The result stands even if Linux cannot see the temporary folder.
    const linuxSpillPath = await distro.paths
      .find(parseHostPath(excerpt.spillPath), AbortSignal.timeout(2000))
      .catch(() => undefined)
    return { ...excerpt, ...(linuxSpillPath && { linuxSpillPath }) }
  }
  const { stdout, stderr } = output.excerpts()
  return { stdout: await withLinuxPath(stdout), stderr: await withLinuxPath(stderr) }
}

/** Waits for a command, and ends whatever of it is still there at the end. */
export async function awaitResult(running: Running, timeoutMs: number, signal: AbortSignal): Promise<Result> {
  const { execution, distro, directory, confinedTo } = running
  const waited = await within(timeoutMs, abortable(signal, execution.exited)).catch(() => 'cancelled' as const)
  const finished = typeof waited === 'object'
  const notes = [...running.notes]
  if (!finished || waited.leftovers > 0) {
    const endedAll = await execution.stop()
    if (!endedAll) notes.push(SURVIVORS)
    else if (finished) notes.push(leftoverNote(waited))
  }
  const exit = await execution.exited
  const streams = await streamsOf(running, !exit.lost && waited !== 'cancelled')

  if (waited === 'cancelled') throw abortedError(onNewLine('tool call aborted', outputText(streams)))
  if (exit.lost) {
    const cause = finished ? `The link to ${distro.name} was lost` : `${distro.name} did not answer at the timeout`
    const advice = `${cause}, so the command's outcome is unknown. It was not run again: check what it did before you repeat it.`
    throw new Error(onNewLine(advice, outputText(streams)))
  }
  if (execution.environmentFailure !== undefined) {
    notes.push(`[note: ${execution.environmentFailure}, so the command had only WSL's base environment]`)
  }
  const failure = exit.code === 0 ? undefined : { output: streams.stdout.text + streams.stderr.text, confinedTo }
  if (failure) notes.push(...hintsFor(failure))
  return {
    kind: 'foreground',
    distro: distro.name,
    workdir: directory,
    exitCode: exit.code,
    signal: exit.signal,
    timedOut: waited === EXPIRED,
    timeoutMs,
    ...streams,
    ...(confinedTo && { sandbox: { mode: confinedTo, denied: failure !== undefined && wasDenied(failure) } }),
    notes,
  }
}
