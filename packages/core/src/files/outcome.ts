// Sends change.sh its input, and reads its outcome.
import { abortable, deferred, EXPIRED, within } from '../common/deadline.ts'
import { reasonIn } from '../protocol/file-questions.ts'
import { collect } from '../worker/collect.ts'
import type { LinuxProcess } from '../worker/spawn.ts'
import { consume } from '../worker/streams.ts'

export type Change =
  | { outcome: 'succeeded'; version: string }
  | { outcome: 'failed'; reason: string }
  /** `denied`: the policy forbids it. `stale`: the file is not as expected. `unknown`: it is whole, but old or new. */
  | { outcome: 'denied' | 'stale' | 'unknown' }

const CHANGE_MS = 120_000
/** A change that has begun is nearly always over by then, and a known outcome is worth the wait. */
const AFTER_ABORT_MS = 1000

const SUCCEEDED = /^succeeded (.*)\n$/

/**
 * Sends the content. If `text` is given, the change is confirmed only if the command reports that as the old content.
 */
export function confirmChange({ stdin, stderr }: LinuxProcess, content: Buffer, text: Buffer | undefined): void {
  if (text === undefined) {
    stdin?.cork()
    stdin?.write(content)
    return void stdin?.end('\n')
  }
  stdin?.write(content)
  const chunks: Buffer[] = []
  consume(stderr, (bytes) => {
    chunks.push(bytes)
    if (bytes.at(-1) === 0) stdin?.end(Buffer.concat(chunks).subarray(0, -1).equals(text) ? '\n' : '')
  })
}

export async function outcomeOf(process: LinuxProcess, signal: AbortSignal | undefined): Promise<Change> {
  // The shell takes a while to exit after it has reported.
  const reported = deferred<{ stdout: string; exit?: undefined }>()
  process.stdout.on('data', (bytes: Buffer) => {
    if (SUCCEEDED.test(bytes.toString())) reported.resolve({ stdout: bytes.toString() })
  })
  const collected = Promise.race([reported.promise, collect(process, CHANGE_MS)])
  await abortable(signal, collected).catch(async () => {
    if ((await within(AFTER_ABORT_MS, collected)) === EXPIRED) await process.stop()
  })
  const { stdout, exit } = await collected
  const version = SUCCEEDED.exec(stdout)?.[1]
  if (version !== undefined) return { outcome: 'succeeded', version }
  // A status above 128 is that of a program which a signal ended, possibly after it had done its work.
  if (typeof exit !== 'object' || exit.code === null || exit.code > 128) return { outcome: 'unknown' }
  const line = stdout.trimEnd().split('\n').at(-1) ?? ''
  return line === 'stale' || line === 'denied' ? { outcome: line } : { outcome: 'failed', reason: reasonIn(line) }
}
