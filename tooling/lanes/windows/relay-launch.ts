import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import type { Socket } from 'node:net'
import type { StandIn } from '../../src/stand-in/index.ts'
import { readIfPresent, statePath } from '../../src/stand-in/state.ts'
import { readBytes } from './read-bytes.ts'

export type Channels = readonly [stdin: Socket, stdout: Socket, stderr: Socket, control: Socket]

/** Runs the stand-in for one wsl.exe, until either ends. */
export async function relayLaunch(standIn: StandIn, [stdin, stdout, stderr, control]: Channels): Promise<void> {
  const readField = async (): Promise<Buffer> => readBytes(control, (await readBytes(control, 4)).readUInt32LE())
  const line = withoutProgram((await readField()).toString('utf16le'))
  const env = parseEnvironment((await readField()).toString('utf16le'))
  const cwd = (await readField()).toString()
  if (!control.readable) return

  const exitCodeFile = statePath(standIn.root, `exit-code-${randomUUID()}`)
  const child = spawn(standIn.rawPath, [line, exitCodeFile], { cwd, env })
  const kill = (): void => void child.kill('SIGKILL')
  control.on('end', kill).on('close', kill).resume()
  // The command need not read its input.
  stdin.pipe(child.stdin.on('error', () => {}))
  stdin.on('close', () => child.stdin.end())
  child.stdout.pipe(stdout.on('close', () => child.stdout.destroy()))
  child.stderr.pipe(stderr.on('close', () => child.stderr.destroy()))
  await once(child, 'close')

  const exitCode = Buffer.alloc(4)
  exitCode.writeInt32LE(Number(readIfPresent(exitCodeFile) ?? child.exitCode ?? 1))
  control.write(exitCode)
}

function withoutProgram(commandLine: string): string {
  return commandLine.replace(/^("[^"]*"|[^ \t]*)[ \t]*/, '')
}

/** Names that start with `=` are Windows' own, and NODE_OPTIONS would act on the stand-in itself. */
function parseEnvironment(block: string): Record<string, string> {
  const entries = block.split('\0').flatMap((entry) => {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(entry) ?? []
    return name === undefined || name === 'NODE_OPTIONS' ? [] : [[name, value] as const]
  })
  return Object.fromEntries(entries)
}
