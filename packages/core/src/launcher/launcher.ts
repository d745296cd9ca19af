import { type ChildProcessWithoutNullStreams, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { EXPIRED, within } from '../common/deadline.ts'
import { spawnFailure } from './failure.ts'

export interface LauncherOptions {
  /** Absolute. Defaults to the wsl.exe that Windows ships. */
  wslPath?: string | undefined
  /** The Windows environment for wsl.exe, already free of secrets. */
  environment: () => Record<string, string>
}

export interface Reply {
  succeeded: boolean
  text: string
}

/** WSL_UTF8 would change the encoding of wsl.exe's text, and WSLENV would carry any variable into Linux. */
const WITHHELD = /^(WSL_UTF8|WSLENV|WSL_DISABLE_WARNINGS)$/i

const isWindows = process.platform === 'win32'
const systemRoot = (): string => process.env['SystemRoot'] ?? 'C:\\Windows'

export function launcherPath(configured: string | undefined): string {
  return configured ?? join(systemRoot(), 'System32', 'wsl.exe')
}

/** Starts wsl.exe. It is never looked up on the PATH or started in a folder that an agent can write. */
export class Launcher {
  readonly path: string
  readonly #environment: LauncherOptions['environment']
  readonly #running = new Set<ChildProcessWithoutNullStreams>()

  constructor(options: LauncherOptions) {
    this.path = launcherPath(options.wslPath)
    this.#environment = options.environment
  }

  async spawn(args: readonly string[]): Promise<ChildProcessWithoutNullStreams> {
    const inherited = Object.entries(this.#environment()).filter(([name]) => !WITHHELD.test(name))
    try {
      const child = spawn(this.path, args, {
        cwd: isWindows ? systemRoot() : '/',
        env: { ...Object.fromEntries(inherited), WSL_DISABLE_WARNINGS: '1' },
        windowsHide: true,
      })
      await once(child, 'spawn')
      // A broken pipe also closes the process, which is handled. An error with no listener would crash the host.
      for (const emitter of [child, child.stdin, child.stdout, child.stderr]) emitter.on('error', () => {})
      this.#running.add(child)
      child.once('exit', () => this.#running.delete(child))
      return child
    } catch (error) {
      throw spawnFailure(this.path, error as NodeJS.ErrnoException)
    }
  }

  /** Runs one of wsl.exe's own commands, such as `--list`. */
  async run(args: readonly string[], deadlineMs: number): Promise<Reply | typeof EXPIRED> {
    // stdin stays open: the installer stub takes any input, even its end, for a key press.
    const child = await this.spawn(args)
    child.stderr.resume()
    const outcome = await within(deadlineMs, Promise.all([buffer(child.stdout), once(child, 'close')]))
    if (outcome !== EXPIRED) return { succeeded: child.exitCode === 0, text: outcome[0].toString('utf16le') }
    await this.kill(child)
    return EXPIRED
  }

  /** Ends wsl.exe and, on Windows, the wslhost.exe beside it. */
  async kill(child: ChildProcessWithoutNullStreams): Promise<void> {
    if (isWindows && this.#running.has(child)) {
      const taskkill = join(systemRoot(), 'System32', 'taskkill.exe')
      await new Promise((done) =>
        execFile(taskkill, ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true, timeout: 5000 }, done),
      )
    }
    if (!this.#running.has(child)) return
    child.kill('SIGKILL')
    await within(1000, new Promise((done) => child.once('exit', done)))
  }

  async killAll(): Promise<void> {
    await Promise.all([...this.#running].map((child) => this.kill(child)))
  }
}
