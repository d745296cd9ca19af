// Bytes move through one cat per stream, so they cost no JavaScript and back-pressure is the kernel's.
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { closeSync } from 'node:fs'
import { Socket } from 'node:net'
import { constants } from 'node:os'
import { join } from 'node:path'
import { enterDistro, relayProgram } from '../distro/enter.ts'
import { guestBin, systemEnv } from '../programs.ts'
import { readIfPresent } from '../state.ts'
import { openChannels, spawnBound } from './channels.ts'

// More than a pipe can hold, so whatever exceeds it was written after the child had exited.
const drainLimitBytes = 2 * 1024 * 1024

/**
 * Runs `argv` as root in the distro, with the pty on stdin and the real stdin on descriptor 3.
 * Returns its exit code, or the bare number of the signal that killed it.
 */
export async function relay(
  init: number,
  { argv, env }: { argv: string[]; env: Record<string, string> },
  chunkBytes: number | undefined,
): Promise<number> {
  const channels = await openChannels(init)
  if (!channels) return 1
  const { pty, stdin, stdout, stderr } = channels

  // The second nsenter only forks, to give the child a parent inside the distro.
  const session = [relayProgram, '--target', '1', '--pid', '--', `${guestBin}/setsid`, '--ctty']
  const child = spawn('nsenter', [...enterDistro(init), ...session, ...argv], {
    stdio: [pty, stdout.write, stderr.write, stdin.read],
    cwd: '/',
    env: { ...systemEnv, ...env },
    detached: true,
  })
  const cat =
    chunkBytes === undefined
      ? ['cat']
      : [process.execPath, join(import.meta.dirname, 'chunked-cat.ts'), String(chunkBytes)]
  const input = spawnBound(cat, [0, stdin.write, 'ignore'])
  const drains = [copyOutput(cat, stdout.read, 1), copyOutput(cat, stderr.read, 2)]
  for (const fd of [pty, stdin.read, stdin.write, stdout.write, stderr.write]) closeSync(fd)

  await once(child, 'exit')
  input.kill('SIGKILL')
  await Promise.all(drains.map((drain) => drain()))
  return child.signalCode ? constants.signals[child.signalCode] : (child.exitCode ?? 1)
}

/** Starts copying. The returned function passes on what is ready and stops, whoever still holds the pipe. */
function copyOutput(cat: string[], from: number, to: number): () => Promise<void> {
  const copier = spawnBound(cat, [from, to, 'ignore'])
  let release: (() => void) | undefined = () => closeSync(from)
  const ended = once(copier, 'exit').then(() => {
    release?.()
    release = undefined
  })

  return async () => {
    if (!release) return
    // Wrapping the descriptor makes it non-blocking for cat too, which then ends when the pipe is empty.
    const socket = new Socket({ fd: from, readable: false, writable: false })
    release = () => void socket.destroy()
    const limit = bytesWritten(copier) + drainLimitBytes
    const timer = setInterval(() => {
      // A read that is already waiting notices only when it is restarted.
      copier.kill(bytesWritten(copier) > limit ? 'SIGKILL' : 'SIGSTOP')
      copier.kill('SIGCONT')
    }, 5)
    await ended
    clearInterval(timer)
  }
}

function bytesWritten({ pid }: ChildProcess): number {
  return Number(/wchar: (\d+)/.exec(readIfPresent(`/proc/${pid}/io`) ?? '')?.[1] ?? 0)
}
