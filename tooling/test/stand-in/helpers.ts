import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { once } from 'node:events'
import { buffer } from 'node:stream/consumers'
import { afterAll, onTestFinished } from 'vitest'
import { createStandIn, type StandIn, type StandInOptions } from '../../src/stand-in/index.ts'

interface CallOptions {
  env?: Record<string, string>
  cwd?: string
  input?: string | Uint8Array
}

export interface Outcome {
  status: number | null
  stdout: string
  stderr: string
  bytes: { stdout: Buffer; stderr: Buffer }
}

export async function standInForFile(options?: Partial<StandInOptions>): Promise<StandIn> {
  const standIn = await createStandIn(options)
  afterAll(() => standIn.dispose())
  return standIn
}

export async function standInForTest(options?: Partial<StandInOptions>): Promise<StandIn> {
  const standIn = await createStandIn(options)
  onTestFinished(() => standIn.dispose())
  return standIn
}

/** Starts wsl.exe in C:\code\app, in a session of its own. Its own text is UTF-8 unless `env` is given. */
export function start(standIn: StandIn, args: string[], options: CallOptions = {}): ChildProcessWithoutNullStreams {
  const { env = { WSL_UTF8: '1' }, cwd = standIn.hostPath('C:\\code\\app') } = options
  return spawn(standIn.wslPath, args, { env, cwd, detached: true })
}

export async function finish(child: ChildProcessWithoutNullStreams): Promise<Outcome> {
  const [stdout, stderr] = await Promise.all([buffer(child.stdout), buffer(child.stderr), once(child, 'close')])
  return { status: child.exitCode, stdout: stdout.toString(), stderr: stderr.toString(), bytes: { stdout, stderr } }
}

export function wsl(standIn: StandIn, args: string[], options: CallOptions = {}): Promise<Outcome> {
  const child = start(standIn, args, options)
  child.stdin.end(options.input)
  return finish(child)
}

export function sh(script: string): string[] {
  return ['--exec', '/bin/sh', '-c', script]
}

export function commandsIn(standIn: StandIn): string[] {
  return standIn.processes().map(({ argv }) => argv.join(' '))
}
