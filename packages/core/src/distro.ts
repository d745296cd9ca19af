import type { InstalledDistro } from './launcher/distro-list.ts'
import type { Launcher } from './launcher/launcher.ts'
import { Translator } from './paths/translator.ts'
import { Runner } from './runner.ts'
import { Sandbox } from './sandbox/sandbox.ts'
import { Pool } from './worker/pool.ts'
import { Worker } from './worker/worker.ts'

export interface Timing {
  idleMs: number
  startupMs: number
}

/** One distro as one user sees it. Nothing starts until it is used. */
export class Distro {
  readonly name: string
  readonly pool: Pool
  readonly paths: Translator
  readonly unconfined: Runner
  readonly sandbox: Sandbox

  constructor(launcher: Launcher, { name, version }: InstalledDistro, user: string | undefined, timing: Timing) {
    this.name = name
    const start = (): Promise<Worker> => Worker.start(launcher, { distro: name, user }, timing.startupMs)
    this.pool = new Pool({ distro: name, start, ...timing })
    this.paths = new Translator(this.pool)
    this.unconfined = new Runner(this.pool)
    this.sandbox = new Sandbox(this.pool, this.paths, version)
  }
}
