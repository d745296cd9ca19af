import { STARTUP_MS } from './common/limits.ts'
import { USER_NAME } from './common/names.ts'
import { WslError } from './common/problem.ts'
import { Distro } from './distro.ts'
import { Catalogue } from './launcher/catalogue.ts'
import type { InstalledDistro } from './launcher/distro-list.ts'
import { Launcher, type LauncherOptions } from './launcher/launcher.ts'
import { Member, unloadedError } from './member.ts'

interface WslOptions extends LauncherOptions {
  startupMs?: number
}

export const DEFAULT_IDLE_MS = 300_000

/** The runtime of one wsl.exe: its distro list, workers, self-tests and login environments. Plugins share it. */
export class Wsl {
  readonly launcher: Launcher
  readonly catalogue: Catalogue
  /** How long a worker stays without work. */
  idleMs: number = DEFAULT_IDLE_MS
  readonly #startupMs: number
  readonly #distros = new Map<string, Distro>()
  #members = 0
  #isClosed = false

  constructor({ startupMs = STARTUP_MS, ...launch }: WslOptions) {
    this.launcher = new Launcher(launch)
    this.catalogue = new Catalogue(this.launcher)
    this.#startupMs = startupMs
  }

  /** The runtime closes when its last member leaves. */
  join(): Member {
    this.#members++
    return new Member(this, async () => {
      if (--this.#members === 0) await this.close()
    })
  }

  /** Without `user`, the distro's default user. */
  distro(installed: InstalledDistro, user?: string): Distro {
    if (this.#isClosed) throw unloadedError()
    if (user !== undefined && !USER_NAME.test(user)) {
      throw new WslError(
        {
          en: `${JSON.stringify(user)} is not a Linux user name`,
          zh: `${JSON.stringify(user)} 不是有效的 Linux 用户名`,
        },
        [
          {
            by: 'agent',
            action: { en: 'give one such as root, or leave `user` out', zh: '填写 root 这样的用户名，或不设置 `user`' },
          },
        ],
      )
    }
    const key = [installed.name, installed.version, user].join(' ')
    const timing = { idleMs: () => this.idleMs, startupMs: this.#startupMs }
    const distro = this.#distros.get(key) ?? new Distro(this.launcher, installed, user, timing)
    this.#distros.set(key, distro)
    return distro
  }

  async close(): Promise<void> {
    this.#isClosed = true
    await Promise.all([...this.#distros.values()].map((distro) => distro.close(unloadedError())))
    await this.launcher.killAll()
  }
}
