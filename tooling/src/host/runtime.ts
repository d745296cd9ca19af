import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as delay } from 'node:timers/promises'
import { dshScript } from './pinned-host.ts'
import type { Scratch } from './scratch.ts'

const LAST_OUTPUT_MS = 200

export interface HostProcess {
  readonly pid: number
  /** The exit code, or the name of the signal. */
  readonly exited: Promise<number | string>
  stderr(): string
  kill(): Promise<void>
}

export interface HostCommand {
  /** The arguments of `dsh`. */
  readonly args: readonly string[]
  /** A folder of this machine. */
  readonly cwd: string
  /** Added to the runtime's own environment. */
  readonly env: Readonly<Record<string, string>>
  readonly scratch: Scratch
}

/** The Node that runs the host. */
export interface HostRuntime {
  /** How the host names a path of this machine. */
  pathOf(path: string): string
  start(command: HostCommand): Promise<HostProcess>
}

/** The Node that runs the tests. */
export const nativeRuntime: HostRuntime = {
  pathOf: (path) => path,
  async start({ args, cwd, env }) {
    const child = spawn(process.execPath, [dshScript(), ...args], {
      cwd,
      env: { ...inheritedEnvironment(), ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    })
    await once(child, 'spawn')
    let stderr = ''
    child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += text))
    const closed = once(child, 'close')
    const exited = once(child, 'exit').then(async () => {
      // A process that outlives the host may hold its stderr open.
      await Promise.race([closed, delay(LAST_OUTPUT_MS)])
      return child.exitCode ?? String(child.signalCode)
    })
    return {
      pid: child.pid as number,
      exited,
      stderr: () => stderr,
      async kill() {
        child.kill('SIGKILL')
        await exited
      },
    }
  },
}

/** The developer's own DSH settings stay out, and so does the NODE_PATH that would expose the workspace's packages. */
function inheritedEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(DSH_|DEEPSEEK_|NODE_PATH$)/i.test(name)))
}
