import { Distro, type Timing } from './distro.ts'
import { Catalogue } from './launcher/catalogue.ts'
import type { InstalledDistro } from './launcher/distro-list.ts'
import { Launcher, type LauncherOptions } from './launcher/launcher.ts'
import { STARTUP_MS } from './limits.ts'
import { USER_NAME } from './names.ts'

export type WslOptions = LauncherOptions & Partial<Timing>

export const DEFAULT_IDLE_MS = 300_000

/** WSL as one plugin uses it. Closing it ends all that the plugin started. */
export class Wsl {
  readonly launcher: Launcher
  readonly catalogue: Catalogue
  readonly #timing: Timing
  readonly #distros = new Map<string, Distro>()
  #closure: Error | undefined

  constructor({ idleMs = DEFAULT_IDLE_MS, startupMs = STARTUP_MS, ...launch }: WslOptions) {
    this.launcher = new Launcher(launch)
    this.catalogue = new Catalogue(this.launcher)
    this.#timing = { idleMs, startupMs }
  }

  /** Without `user`, the distro's default user. */
  distro(installed: InstalledDistro, user?: string): Distro {
    if (this.#closure !== undefined) throw this.#closure
    if (user !== undefined && !USER_NAME.test(user)) {
      throw new Error(`${JSON.stringify(user)} is not a Linux user name. Give one such as root, or leave \`user\` out.`)
    }
    const key = [installed.name, installed.version, user].join(' ')
    const distro = this.#distros.get(key) ?? new Distro(this.launcher, installed, user, this.#timing)
    this.#distros.set(key, distro)
    return distro
  }

  async close(): Promise<void> {
    const reason = (this.#closure = new Error('The WSL plugin was unloaded, so the command did not run.'))
    await Promise.all([...this.#distros.values()].map((distro) => distro.pool.close(reason)))
    await this.launcher.killAll()
  }
}
