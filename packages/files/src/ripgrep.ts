import type { SubprocessOutcome, SubprocessOutputRead } from '@deepseek-ai/dsh-subprocess'
import { abortable, consume, type Distro, type FileAccess } from '@dsh-wsl/core'
import type { FindRipgrep } from './bundled-ripgrep.ts'

export interface SearchResult {
  outcome: SubprocessOutcome
  stdout: SubprocessOutputRead | undefined
  stderr: SubprocessOutputRead | undefined
}

interface RipgrepRequest {
  findRipgrep: FindRipgrep
  args: readonly string[]
  directory: string
  /** In bytes. */
  limits: { stdout: number; stderr: number }
}

/** The codes by which bash says that it could not start a program. */
const NOT_STARTED = new Set<number | null>([126, 127])

async function runOnce(
  distro: Distro,
  access: FileAccess,
  name: string,
  request: RipgrepRequest,
): Promise<SearchResult> {
  const process = await distro.files.ripgrep.spawn(access, name, request.args, request.directory)
  const [stdout, stderr] = (['stdout', 'stderr'] as const).map((stream) => {
    const chunks: Buffer[] = []
    let size = 0
    consume(process[stream], (bytes) => {
      if (size <= request.limits[stream]) chunks.push(bytes)
      size += bytes.length
      // The host refuses a result that is too large, so the rest would be wasted.
      if (stream === 'stdout' && size > request.limits.stdout) void process.stop()
    })
    return () => ({ text: Buffer.concat(chunks).toString(), nextOffset: size, lossy: size > request.limits[stream] })
  }) as [() => SubprocessOutputRead, () => SubprocessOutputRead]
  const exit = await abortable(access.signal, process.exited).catch(async (error: unknown) => {
    await process.stop()
    throw error
  })
  if (exit.lost) throw new Error('The link to WSL was lost during the search.')
  const output = stdout()
  const outcome = output.lossy
    ? { exitCode: 0, signal: null }
    : { exitCode: exit.code, signal: exit.signal as NodeJS.Signals | null }
  return { outcome, stdout: output, stderr: stderr() }
}

/** Copies ripgrep into the distro first, if it is not there. */
export async function runRipgrep(distro: Distro, access: FileAccess, request: RipgrepRequest): Promise<SearchResult> {
  const { ripgrep } = distro.files
  const program = await request.findRipgrep(await ripgrep.architecture())
  const first = await runOnce(distro, access, program.name, request)
  if (!NOT_STARTED.has(first.outcome.exitCode)) return first
  await abortable(access.signal, ripgrep.install(access, program))
  const second = await runOnce(distro, access, program.name, request)
  if (NOT_STARTED.has(second.outcome.exitCode)) throw new Error(`ripgrep does not start: ${second.stderr?.text}`)
  return second
}
