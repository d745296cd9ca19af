import { EXPIRED } from '../common/deadline.ts'
import { sameName } from '../common/names.ts'
import { RESTART_WSL, WslError } from '../common/problem.ts'
import { type InstalledDistro, noSuchDistro, parseDistroList, pickDistro } from './distro-list.ts'
import { INSTALL_WSL, launchFailure } from './failure.ts'
import type { Launcher } from './launcher.ts'

const ANSWER_MS = 8000
/** How long the cached list is trusted if it has the wanted distro, and if it does not. */
const ROUTINE_AGE_MS = 30_000
const MISS_AGE_MS = 1000

/** The installed distros. Listing boots nothing. */
export class Catalogue {
  readonly #launcher: Launcher
  #known: InstalledDistro[] | undefined
  #listing: Promise<InstalledDistro[]> | undefined
  #listedAt = Infinity
  #isInstalled = false

  constructor(launcher: Launcher) {
    this.#launcher = launcher
  }

  /** Returns the cached list without waiting. A stale one is refreshed in the background. */
  known(): readonly InstalledDistro[] {
    this.list(ROUTINE_AGE_MS).catch(() => {})
    return this.#known ?? []
  }

  list(maxAgeMs: number = MISS_AGE_MS): Promise<readonly InstalledDistro[]> {
    if (this.#listing === undefined || performance.now() - this.#listedAt > maxAgeMs) {
      this.#listedAt = Infinity
      this.#listing = this.#read()
        .then((installed) => (this.#known = installed))
        .finally(() => (this.#listedAt = performance.now()))
    }
    return this.#listing
  }

  /** The named distro, or else the default one. */
  async find(name?: string): Promise<InstalledDistro> {
    const found = pickDistro(this.known(), name) ?? pickDistro(await this.list(), name)
    if (found === undefined) throw noSuchDistro(this.#known ?? [], name)
    return found
  }

  /** Asks WSL each time. The quiet list has only names, so no translated state has to be understood. */
  async isRunning(name: string): Promise<boolean> {
    const names = await this.#launcher.run(['--list', '--running', '--quiet'], ANSWER_MS)
    return names !== EXPIRED && names.succeeded && names.text.split('\n').some((line) => sameName(line.trim(), name))
  }

  /** WSL's own version and its kernel's. Call it after `list`, which finds out whether there is a WSL to ask. */
  async versions(): Promise<{ wsl: string | undefined; kernel: string | undefined }> {
    const reply = this.#isInstalled ? await this.#launcher.run(['--version'], ANSWER_MS) : EXPIRED
    // The labels are translated, but their order is fixed.
    const [wsl, kernel] = (reply !== EXPIRED && reply.succeeded && reply.text.match(/\d+(\.\d+)+\S*/g)) || []
    return { wsl, kernel }
  }

  async #read(): Promise<InstalledDistro[]> {
    if (this.#known === undefined) await this.#requireWsl()
    const table = await this.#launcher.run(['--list', '--verbose'], ANSWER_MS)
    if (table === EXPIRED)
      throw new WslError(
        {
          en: `WSL did not list its distros within ${ANSWER_MS / 1000} s`,
          zh: `WSL 未在 ${ANSWER_MS / 1000} 秒内列出发行版`,
        },
        RESTART_WSL,
      )
    if (table.succeeded) return parseDistroList(table.text)
    // Having no distro fails with translated prose and no code; only the quiet form tells it from a fault.
    const names = await this.#launcher.run(['--list', '--quiet'], ANSWER_MS)
    if (names !== EXPIRED && names.succeeded && names.text.trim() === '') return []
    throw launchFailure({ en: 'Could not list the WSL distros', zh: '无法列出 WSL 发行版' }, table.text)
  }

  /** Without WSL, wsl.exe is a stub that offers to install it and waits for a key on most options. */
  async #requireWsl(): Promise<void> {
    const status = await this.#launcher.run(['--status'], ANSWER_MS)
    if (status === EXPIRED) {
      throw new WslError({ en: 'WSL is not installed, or does not answer', zh: 'WSL 未安装，或没有响应' }, [
        { ...INSTALL_WSL, when: { en: 'if it is missing', zh: '如果尚未安装' } },
        ...RESTART_WSL,
      ])
    }
    this.#isInstalled = status.succeeded || status.text.includes('Wsl/')
    if (status.succeeded) return
    throw this.#isInstalled
      ? launchFailure({ en: 'WSL is not usable', zh: 'WSL 无法使用' }, status.text)
      : new WslError({ en: 'WSL is not installed', zh: 'WSL 未安装' }, [INSTALL_WSL])
  }
}
