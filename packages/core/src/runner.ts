import { abortable } from './deadline.ts'
import { captureLoginEnvironment, type LoginEnvironment } from './environment/login.ts'
import { RESTART_WSL } from './launcher/failure.ts'
import { recipeFor } from './recipe.ts'
import type { Confinement } from './sandbox/layout.ts'
import { type Attempt, execute, type Execution, type Refusal } from './worker/execution.ts'
import type { Pool } from './worker/pool.ts'
import type { Recipe, Sink } from './worker/slot.ts'

interface Login extends LoginEnvironment {
  recipe: Recipe
  rcFingerprint: string
  /** When to try again after a failure. */
  retryAt: number
}

export interface Started extends Execution {
  /** Why the command has only WSL's base environment. */
  environmentFailure: string | undefined
  /** Runs a short script of our own with the command's access, environment and directory, and gives its stdout. */
  probe(script: string, signal: AbortSignal): Promise<string>
}

interface Confined {
  confinement: Confinement
  /** The sandbox did not start, so what it was planned on can no longer be trusted. */
  onFailure(): void
}

/** The command did not run. Deciding its access afresh may succeed. */
export class SandboxFailure extends Error {}

const COMMAND_NOT_FOUND = 127
const ATTEMPTS = 3
/** The first login follows WSL's boot, when rc files are at their slowest, so it gets one more chance. */
const SECOND_CHANCE_MS = 60_000

/** Starts commands in the user's login environment. Each level of access has a runner and an environment of its own. */
export class Runner {
  readonly #pool: Pool
  readonly #confined: Confined | undefined
  /** What rc files compute, such as the address of a proxy, may not survive a restart of the distro. */
  readonly #known: () => { login?: Promise<Login> | undefined }
  #hasFailed = false

  constructor(pool: Pool, confined?: Confined) {
    this.#pool = pool
    this.#confined = confined
    this.#known = pool.memory(() => ({}))
  }

  async start(attempt: Omit<Attempt, 'recipe'>): Promise<Started> {
    const { signal, lastCheck } = attempt
    for (let isFirst = true; ; isFirst = false) {
      const pending = (this.#known().login ??= this.#logIn(lastCheck))
      const login = await abortable(signal, pending)
      if (isFirst && Date.now() > login.retryAt) {
        this.#forget(pending)
        continue
      }
      // An rc file that changes a watched file whenever it runs must not keep the command waiting for ever.
      const command = { ...attempt.command, rcFingerprint: isFirst ? login.rcFingerprint : undefined }
      const recipe = command.interactive ? recipeFor('terminal', login, this.#confined?.confinement) : login.recipe
      const execution = await this.#execute({ ...attempt, command, recipe })
      if (execution === 'stale-environment') {
        this.#forget(pending)
        continue
      }
      // The program may be new on the PATH through a file that is not watched.
      void execution.exited.then(({ code }) => code === COMMAND_NOT_FOUND && !login.failure && this.#forget(pending))
      const probe: Started['probe'] = (script, probeSignal) =>
        this.#stdoutOf({ recipe, command: { script, directory: command.directory }, signal: probeSignal, lastCheck })
      return { ...execution, environmentFailure: login.failure, probe }
    }
  }

  async #stdoutOf(attempt: Omit<Attempt, 'sink'>): Promise<string> {
    const chunks: Buffer[] = []
    const sink: Sink = (stream, bytes) => {
      if (stream === 'stdout') chunks.push(bytes)
    }
    const execution = (await this.#execute({ ...attempt, sink })) as Execution
    const exit = await abortable(attempt.signal, execution.exited).catch(() => undefined)
    if (exit?.leftovers !== 0) await execution.stop()
    attempt.signal?.throwIfAborted()
    return Buffer.concat(chunks).toString()
  }

  #forget(login: Promise<Login>): void {
    if (this.#known().login === login) this.#known().login = undefined
  }

  async #logIn(lastCheck: Attempt['lastCheck']): Promise<Login> {
    try {
      const confinement = this.#confined?.confinement
      const identity = await this.#pool.identity()
      const rcFingerprint = (await this.#pool.ask('print_rc_fingerprint')).output
      const recipe = recipeFor('login', { variables: identity.environment }, confinement)
      const environment = await captureLoginEnvironment(
        identity,
        // With no fingerprint to check, this cannot be stale.
        (command, sink) => this.#execute({ recipe, command, sink, lastCheck }) as Promise<Execution>,
      )
      const retryAt = environment.failure && !this.#hasFailed ? Date.now() + SECOND_CHANCE_MS : Infinity
      this.#hasFailed = environment.failure !== undefined
      return {
        ...environment,
        rcFingerprint,
        retryAt,
        recipe: recipeFor('commands', environment, confinement),
      }
    } catch (error) {
      this.#known().login = undefined
      throw error
    }
  }

  /** A spare may have died or gone stale while it waited, so a refusal earns a fresh one. */
  async #execute(attempt: Attempt): Promise<Execution | 'stale-environment'> {
    for (let count = 1; ; count++) {
      const outcome = await execute(this.#pool, attempt)
      if ('exited' in outcome) return outcome
      if (outcome.verdict === 'stale-environment') return outcome.verdict
      if (outcome.verdict === 'no-directory' || count === ATTEMPTS)
        throw this.#explain(outcome, attempt.command.directory)
    }
  }

  #explain({ verdict, complaint }: Refusal, directory: string): Error {
    const { distro } = this.#pool
    if (verdict === 'no-directory') {
      const hidden = this.#confined ? ' The sandbox has a /tmp and a /run of its own.' : ''
      return new Error(
        `Cannot enter ${directory} in ${distro}: it does not exist, is not a folder, or is closed to this user.${hidden} The command did not run. Create it first, or use another directory.`,
      )
    }
    const outcome = `in ${distro}${complaint ? ` (${complaint})` : ''}, so the command did not run.`
    if (this.#confined === undefined) return new Error(`Could not start a shell ${outcome} ${RESTART_WSL}`)
    this.#confined.onFailure()
    return new SandboxFailure(
      `The sandbox did not start ${outcome} Try once more, and tell the user if it fails again.`,
    )
  }
}
