import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { type InstalledDistro, workingDistros } from '@dsh-wsl/core'
import { type Caller, callerAtTimeOfUse, distroNames, type Inventory } from '@dsh-wsl/host'
import type { BackendConfig } from './backend-config.ts'
import { wslBackend } from './backend.ts'
import { type Config, DEFAULT_TYPE } from './config.ts'
import { wslSpawner } from './spawner.ts'

/** The terminal types of one row. The default row also has one for each installed distro. */
export class TerminalTypes {
  readonly #ctx: Context
  readonly #config: Config
  readonly #stock: BackendConfig
  readonly #caller: () => Caller
  readonly #perDistro = new Map<string, () => void>()
  #isLoaded = true

  constructor(ctx: Context, config: Config, stock: BackendConfig) {
    this.#ctx = ctx
    this.#config = config
    this.#stock = stock
    this.#caller = callerAtTimeOfUse(ctx, config)
    this.#register(config.backendType, this.#isDefault ? undefined : config.distro)
    ctx.effect(() => () => void (this.#isLoaded = false))
  }

  async refresh(): Promise<void> {
    if (!this.#isDefault) return
    const installed = await this.#caller()
      .member.wsl.catalogue.list()
      .catch(() => undefined)
    if (installed !== undefined && this.#isLoaded) this.#follow(installed)
  }

  describe(inventory: Inventory): void {
    const { member, settings } = this.#caller()
    const { wsl } = member
    if (this.#isDefault) this.#follow(wsl.catalogue.known())
    inventory.terminalTypes = [...(inventory.terminalTypes ?? []), this.#config.backendType, ...this.#perDistro.keys()]
    inventory.distros ??= distroNames(wsl, settings.distro)
  }

  /** Only the default type is warmed up, so that a row for a seldom used distro keeps no worker in it. */
  callerToWarm(): Caller | undefined {
    const caller = this.#isDefault && this.#isLoaded ? this.#caller() : undefined
    return caller?.settings.warmUp ? caller : undefined
  }

  /** Refreshes the types if the call names an unknown one, since that distro may just have been installed. */
  beforeCall({ name, arguments: args }: ToolExecution): Promise<void> | undefined {
    const type = name === 'terminal_open' ? String((args as { type?: unknown } | null)?.type) : ''
    return type.startsWith(`${DEFAULT_TYPE}-`) && !this.#perDistro.has(type) ? this.refresh() : undefined
  }

  get #isDefault(): boolean {
    return this.#config.backendType === DEFAULT_TYPE
  }

  #register(backendType: string, pinnedDistro: string | undefined): () => void {
    const spawner = wslSpawner(this.#caller, pinnedDistro)
    return this.#ctx.terminals.registerBackend(wslBackend(this.#ctx, { ...this.#stock, backendType }, spawner))
  }

  #follow(installed: readonly InstalledDistro[]): void {
    const wanted = new Map(workingDistros(installed).map(({ name }) => [`${DEFAULT_TYPE}-${name.toLowerCase()}`, name]))
    for (const [type, unregister] of this.#perDistro) {
      if (!wanted.has(type) && this.#perDistro.delete(type)) unregister()
    }
    // A type that one of the user's rows has registered is left alone.
    const taken = this.#ctx.terminals.listBackends()
    for (const [type, name] of wanted) if (!taken.includes(type)) this.#perDistro.set(type, this.#register(type, name))
  }
}
