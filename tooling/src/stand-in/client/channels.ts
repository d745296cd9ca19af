import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process'
import { constants, openSync } from 'node:fs'
import type { Duplex } from 'node:stream'
import { guestBin, guestScripts, systemEnv } from '../programs.ts'

export interface Pipe {
  read: number
  write: number
}

export interface Channels {
  pty: number
  stdin: Pipe
  stdout: Pipe
  stderr: Pipe
}

/** Spawns a process that dies with this one, even on SIGKILL. */
export function spawnBound(argv: string[], stdio: StdioOptions, env: Record<string, string> = {}): ChildProcess {
  return spawn('setpriv', ['--pdeathsig', 'KILL', ...argv], { stdio, cwd: '/', env: { ...systemEnv, ...env } })
}

/** Opens root's pipes, and a pty of the distro whose output is discarded. Gives nothing if the distro has stopped. */
export async function openChannels(init: number): Promise<Channels | undefined> {
  const script = [`${guestBin}/script`, '--quiet', '--command', `. ${guestScripts}/hold-channels.sh`, '/dev/null']
  // Its stdin stays open and silent: at end of file, script would type Ctrl+D.
  const holder = spawnBound(
    ['nsenter', `--mount=/proc/${init}/ns/mnt`, ...script],
    ['pipe', 'ignore', 'ignore', 'pipe'],
    { SHELL: `${guestBin}/bash` },
  )
  const socket = holder.stdio[3] as Duplex
  const pid = await new Promise<number | undefined>((resolve) => {
    socket.once('data', (line: Buffer) => resolve(Number(line.toString())))
    socket.once('close', () => resolve(undefined)).on('error', () => resolve(undefined))
  })
  if (pid === undefined) return undefined

  const open = (fd: number, flags: number): number => openSync(`/proc/${pid}/fd/${fd}`, flags | constants.O_NOCTTY)
  const pipe = (fd: number): Pipe => ({ read: open(fd, constants.O_RDONLY), write: open(fd, constants.O_WRONLY) })
  const channels = { pty: open(0, constants.O_RDWR), stdin: pipe(5), stdout: pipe(6), stderr: pipe(7) }
  socket.write('\n')
  return channels
}
