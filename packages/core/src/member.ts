import { WslError } from './common/problem.ts'
import type { LinuxProcess } from './worker/spawn.ts'
import type { Wsl } from './wsl.ts'

export function unloadedError(): WslError {
  return new WslError(
    { en: 'The WSL plugin was unloaded, so the command did not run', zh: 'WSL 插件已卸载，命令未运行' },
    [],
  )
}

/** One plugin's use of the shared runtime. Leaving ends that plugin's processes, and no others. */
export class Member {
  readonly wsl: Wsl
  readonly #onLeft: () => Promise<void>
  readonly #processes = new Set<LinuxProcess>()
  #leaving: Promise<void> | undefined

  constructor(wsl: Wsl, onLeft: () => Promise<void>) {
    this.wsl = wsl
    this.#onLeft = onLeft
  }

  get hasLeft(): boolean {
    return this.#leaving !== undefined
  }

  assertPresent(): void {
    if (this.hasLeft) throw unloadedError()
  }

  own(process: LinuxProcess): void {
    if (this.hasLeft) return void process.stop()
    this.#processes.add(process)
    void process.ended.then(() => this.#processes.delete(process))
  }

  /** Resolves once its processes have gone. */
  leave(): Promise<void> {
    return (this.#leaving ??= Promise.all([...this.#processes].map((process) => process.stop())).then(this.#onLeft))
  }
}
