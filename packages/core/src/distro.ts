import { Runner } from './environment/runner.ts'
import { Files } from './files/files.ts'
import type { InstalledDistro } from './launcher/distro-list.ts'
import type { Launcher } from './launcher/launcher.ts'
import { Translator } from './paths/translator.ts'
import type { Identity } from './protocol/identity.ts'
import { ping } from './protocol/worker-questions.ts'
import { openTerminal, requireScript, type TerminalRequest } from './pty/open.ts'
import type { Terminal } from './pty/terminal.ts'
import { Sandbox } from './sandbox/sandbox.ts'
import { Pool, type PoolOptions } from './worker/pool.ts'
import { type DistroVersions, readVersions } from './worker/versions.ts'
import { Worker } from './worker/worker.ts'
import { WslChannel } from './worker/wsl-channel.ts'

type Timing = Pick<PoolOptions, 'idleMs' | 'startupMs'>

/** One distro as one user sees it. Nothing starts until it is used. */
export class Distro {
  readonly name: string
  readonly paths: Translator
  readonly unconfined: Runner
  readonly sandbox: Sandbox
  readonly files: Files
  /** Private, since only code from the same build as the workers' script may talk to them. */
  readonly #pool: Pool
  readonly #pools: Pool[] = []

  constructor(launcher: Launcher, { name, version }: InstalledDistro, user: string | undefined, timing: Timing) {
    const start = async (): Promise<Worker> =>
      Worker.start(name, await WslChannel.open(launcher, { distro: name, user }, timing.startupMs))
    const newPool = (): Pool => {
      const pool = new Pool({ distro: name, start, ...timing })
      this.#pools.push(pool)
      return pool
    }
    this.name = name
    this.#pool = newPool()
    this.paths = new Translator(this.#pool)
    this.unconfined = new Runner(this.#pool)
    this.sandbox = new Sandbox(this.#pool, this.paths, version)
    this.files = new Files(this.sandbox, newPool)
  }

  /** Whether a worker is running, which also shows that the distro is. */
  get hasWorker(): boolean {
    return this.#pool.hasWorker
  }

  identity(signal?: AbortSignal): Promise<Identity> {
    return this.#pool.identity(signal)
  }

  /** One round trip to a worker. */
  ping(): Promise<void> {
    return this.#pool.ask(ping)
  }

  versions(): Promise<DistroVersions> {
    return readVersions(this.#pool)
  }

  /** Throws if the distro lacks a program that terminals need. */
  async checkTerminalPrograms(): Promise<void> {
    await requireScript(this.#pool)
  }

  openTerminal(request: TerminalRequest): Promise<Terminal> {
    return openTerminal(this.#pool, request)
  }

  async close(reason: Error): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.close(reason)))
  }
}
