import { abortable } from '../common/deadline.ts'
import { refusalError } from '../environment/refusals.ts'
import type { Command } from '../protocol/shell.ts'
import type { SandboxPolicy } from '../sandbox/plan.ts'
import type { Pool } from '../worker/pool.ts'
import { type LinuxProcess, spawn, type SpawnRequest } from '../worker/spawn.ts'
import type { Scope, Scopes } from './scopes.ts'

/** The access with which a file tool's command runs. */
export interface FileAccess extends Omit<SpawnRequest, 'command'> {
  /** Absent for full access. */
  policy: SandboxPolicy | undefined
  own(this: void, process: LinuxProcess): void
}

/** Starts the commands of file tools, on workers of their own and with none of the user's environment. */
export class FileCommands {
  readonly scopes: Scopes
  readonly #pool: Pool

  constructor(pool: Pool, scopes: Scopes) {
    this.#pool = pool
    this.scopes = scopes
  }

  /** `commandIn` is asked again whenever the scope changes. It throws if the command may not run there. */
  async spawn(access: FileAccess, commandIn: (scope: Scope) => Command): Promise<LinuxProcess> {
    const { policy, signal, lastCheck, own } = access
    const findScope = (): Promise<Scope> => abortable(signal, this.scopes.for(policy))
    let scope = await findScope()
    const request = { command: commandIn(scope), signal, lastCheck }
    const process = await spawn(this.#pool, request, async (refusal) => {
      const reason = refusal?.reason === 'stale-environment' ? 'stale-sandbox' : refusal?.reason
      if (reason === 'stale-sandbox' || reason === 'no-starter') {
        scope.forget?.(reason)
        scope = await findScope()
      }
      return { recipe: scope.recipe, rcFingerprint: scope.rcFingerprint, command: commandIn(scope) }
    })
    if ('reason' in process) {
      const isConfined = scope.recipe.sandbox !== undefined
      throw refusalError(process, { distro: this.#pool.distro, directory: request.command.directory, isConfined })
    }
    own(process)
    return process
  }

  async warm(policy: SandboxPolicy | undefined): Promise<void> {
    this.#pool.warm((await this.scopes.for(policy)).recipe)
  }
}
