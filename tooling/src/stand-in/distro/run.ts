import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setImmediate, setTimeout } from 'node:timers/promises'
import type { DistroOptions } from '../options.ts'
import { guestBin } from '../programs.ts'
import { baseEnvironment, becomeUser, enterDistro } from './enter.ts'
import { findUser } from './users.ts'

export interface RunResult {
  stdout: string
  stderr: string
  status: number | null
}

export async function runScript(init: number, distro: DistroOptions, name: string, script: string): Promise<RunResult> {
  const user = findUser(init, name)
  if (!user) throw new Error(`${distro.name} has no user named ${name}.`)
  const bash = [`${guestBin}/bash`, '--norc', '-c', `cd 2>/dev/null; ${script}`, 'bash']
  const child = spawn('nsenter', [...enterDistro(init), ...becomeUser(user), ...bash], {
    env: baseEnvironment(distro, user),
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  })
  const output = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text))
  const closed = new Promise((resolve) => child.once('close', resolve))
  await once(child, 'exit')
  // A background job may hold the streams for good.
  await Promise.race([closed, setTimeout(100).then(() => setImmediate())])
  child.stdout.destroy()
  child.stderr.destroy()
  return { ...output, status: child.exitCode }
}
