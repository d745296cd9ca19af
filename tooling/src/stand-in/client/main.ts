import { writeFileSync, writeSync } from 'node:fs'
import { splitArguments, toCommandLine } from '../command-line.ts'
import { terminate } from '../distro/lifecycle.ts'
import type { StandInOptions } from '../options.ts'
import { logLaunch, readOptions } from '../state.ts'
import { actAsStub, hang, reportFailure } from './faults.ts'
import { launch, requireDistro } from './launch.ts'
import { listLines, statusLines } from './listing.ts'
import { WslError } from './messages.ts'
import { parseCommandLine, type Request } from './parse.ts'
import { createVoice, type Voice } from './voice.ts'

// The limit of Windows counts the program's name and a final NUL.
const maxLineLength = 32_767 - String.raw`C:\Windows\System32\wsl.exe `.length - 1

export function fromArgv(root: string): Promise<never> {
  const args = process.argv.slice(2)
  return main(root, args, toCommandLine(args))
}

export function fromRawLine(root: string): Promise<never> {
  const [line = '', exitCodeFile] = process.argv.slice(2)
  return main(root, splitArguments(line), line, exitCodeFile)
}

async function main(root: string, args: string[], commandLine: string, exitCodeFile?: string): Promise<never> {
  const options = readOptions(root)
  const env = process.env as Record<string, string>
  logLaunch(root, { args, commandLine, env, cwd: process.cwd(), pid: process.pid })
  const exitCode = await respond(root, commandLine, options)
  // A Linux exit status cannot tell -1 from 255.
  if (exitCodeFile !== undefined) writeFileSync(exitCodeFile, String(exitCode))
  process.exit(exitCode)
}

async function respond(root: string, line: string, options: StandInOptions): Promise<number> {
  if (line.length > maxLineLength) {
    writeSync(2, 'spawn ENAMETOOLONG: a Windows command line holds at most 32,767 characters\n')
    return 126
  }
  const voice = createVoice(options)
  if (options.installed !== 'yes') return actAsStub(root, line, options, voice)
  if (options.hang === 'everything') return hang(root)
  try {
    const request = parseCommandLine(line)
    if (request.kind !== 'launch') {
      const lines = manage(root, request, options, voice)
      if (lines.length > 0) voice.print(lines.join('\n'))
      return 0
    }
    if (options.hang === 'launches') return hang(root)
    return options.failure ? reportFailure(options.failure, voice) : await launch(root, request, options, voice)
  } catch (error) {
    if (!(error instanceof WslError)) throw error
    voice.printError(voice.text(error.key, error.value), error.code)
    return -1
  }
}

/** Carries out a request that launches nothing, and returns the lines to print. */
function manage(
  root: string,
  request: Exclude<Request, { kind: 'launch' }>,
  options: StandInOptions,
  voice: Voice,
): string[] {
  if (request.kind === 'list') return listLines(root, request, options, voice)
  if (request.kind === 'status') return statusLines(options, voice)
  if (request.kind === 'version') return [voice.text('version')]
  const distros = request.kind === 'terminate' ? [requireDistro(options, request.distro)] : options.distros
  for (const { name } of distros) terminate(root, name)
  return []
}
