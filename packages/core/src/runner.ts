import { abortable } from './deadline.ts'
import { captureLoginEnvironment, type LoginEnvironment } from './environment/login.ts'
import { applyEnvironment, PLAIN_OUTPUT, UNATTENDED } from './environment/variables.ts'
import { RESTART_WSL } from './launcher/failure.ts'
import { type Attempt, execute, type Execution, type Refusal } from './worker/execution.ts'
import type { Pool } from './worker/pool.ts'
import type { Recipe } from './worker/slot.ts'

interface Login extends LoginEnvironment {
  recipe: Recipe
  rcFingerprint: string
}

export interface Started extends Execution {
  /** Why the command has only WSL's base environment. */
  environmentFailure: string | undefined
}

const COMMAND_NOT_FOUND = 127
const ATTEMPTS = 3

/** Starts commands in the user's login environment. Each level of access has a runner and an environment of its own. */
export class Runner {
  readonly #pool: Pool
  #login: Promise<Login> | undefined

  constructor(pool: Pool) {
    this.#pool = pool
  }

  async start(attempt: Omit<Attempt, 'recipe'>): Promise<Started> {
    for (let count = 1; ; count++) {
      const pending = (this.#login ??= this.#logIn(attempt.lastCheck))
      const login = await abortable(attempt.signal, pending)
      // An rc file that changes a watched file whenever it runs must not keep the command waiting for ever.
      const command = { ...attempt.command, rcFingerprint: count === 1 ? login.rcFingerprint : undefined }
      const recipe = command.interactive ? this.#recipe(login.variables, 'terminal') : login.recipe
      const outcome = await execute(this.#pool, { ...attempt, command, recipe })
      if ('exited' in outcome) {
        // The program may be new on the PATH through a file that is not watched.
        void outcome.exited.then(({ code }) => code === COMMAND_NOT_FOUND && !login.failure && this.#forget(pending))
        return { ...outcome, environmentFailure: login.failure }
      }
      if (outcome.verdict === 'no-directory' || count === ATTEMPTS) throw this.#explain(outcome, command.directory)
      if (outcome.verdict === 'stale-environment') this.#forget(pending)
    }
  }

  #forget(login: Promise<Login>): void {
    if (this.#login === login) this.#login = undefined
  }

  async #logIn(lastCheck: Attempt['lastCheck']): Promise<Login> {
    try {
      const identity = await this.#pool.identity()
      const rcFingerprint = (await this.#pool.ask('print_rc_fingerprint')).output
      const base = this.#recipe(identity.environment, 'login')
      const environment = await captureLoginEnvironment(identity, async (command, sink) => {
        const outcome = await execute(this.#pool, { recipe: base, command, sink, lastCheck })
        if ('exited' in outcome) return outcome
        throw this.#explain(outcome, command.directory)
      })
      return { ...environment, rcFingerprint, recipe: this.#recipe(environment.variables, 'commands') }
    } catch (error) {
      this.#login = undefined
      throw error
    }
  }

  #recipe(variables: ReadonlyMap<string, string>, purpose: 'login' | 'commands' | 'terminal'): Recipe {
    const overrides = Object.entries({ ...PLAIN_OUTPUT, ...(purpose === 'commands' && UNATTENDED) })
    return {
      setup: applyEnvironment(new Map([...variables, ...overrides])),
      // An interactive shell is behind a login's capture too.
      supervisor: purpose === 'commands' ? 'supervise' : 'hanging_up supervise',
      recurring: purpose === 'commands',
    }
  }

  #explain(refusal: Refusal, directory: string): Error {
    const { distro } = this.#pool
    if (refusal.verdict === 'no-directory') {
      return new Error(
        `Cannot enter ${directory} in ${distro}: it does not exist, is not a folder, or is closed to this user. The command did not run. Create it first, or use another directory.`,
      )
    }
    const detail = refusal.complaint ? ` (${refusal.complaint})` : ''
    return new Error(`Could not start a shell in ${distro}${detail}, so the command did not run. ${RESTART_WSL}`)
  }
}
