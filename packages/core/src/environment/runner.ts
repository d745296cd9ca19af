import type { Bilingual } from '../common/bilingual.ts'
import { abortable } from '../common/deadline.ts'
import type { AllowEntry } from '../grants/entry.ts'
import type { Grant } from '../grants/store.ts'
import { rcFingerprint } from '../protocol/distro-questions.ts'
import type { Recipe } from '../protocol/recipe.ts'
import type { Command } from '../protocol/shell.ts'
import { collect } from '../worker/collect.ts'
import type { Pool } from '../worker/pool.ts'
import { type LinuxProcess, type Refusal, type ShellChoice, spawn, type SpawnRequest } from '../worker/spawn.ts'
import type { Evidence } from './evidence.ts'
import { type Login, LoginCache } from './login-cache.ts'
import { captureLoginEnvironment, type LeftBehind, type LoginEnvironment } from './login.ts'
import { preambleFor } from './preamble.ts'
import { refusalError } from './refusals.ts'
import { applyEnvironment, UNATTENDED } from './variables.ts'

export interface Grants {
  inForce: readonly Grant[]
  /** Why others that were given are not in force. */
  refusals: readonly Bilingual[]
  readonly wereRevoked: boolean
  /** What the entry would add, or `undefined` if the sandbox has that already. It throws if it may not be granted. */
  propose(entry: AllowEntry, loginPath: string | undefined): Promise<Grant | undefined>
  /** For grants that the user has approved. They reach the sandbox's next plan. */
  add(grants: readonly Grant[]): Promise<void>
}

/** What a runner needs to put its shells into a sandbox. */
export interface Confinement {
  /** The real path of the workspace, where that is writable. */
  workspace: string | undefined
  /** Install folders that are read-only, because their files are hard links into a package store. */
  sharedFolders: readonly string[]
  /** Absent where the sandbox takes no grant. */
  grants: Grants | undefined
  evidence: Evidence
  /** The rc files for which this confinement was found safe, if that depends on them. */
  rcFingerprint: string | undefined
  /** The shell that reads the login environment. */
  loginRecipe(base: LoginEnvironment): Recipe
  commandRecipe(login: LoginEnvironment): Recipe
  variablesFor(command: Command, login: LoginEnvironment): Record<string, string>
  /** Does what this command needs done first. True if the sandbox has to be planned again. */
  prepareFor(command: Command, login: LoginEnvironment, lastCheck?: () => void): Promise<boolean>
  /** Replaces the hard links in these shared folders by copies, so that later commands can write there. */
  copyShared(folders: readonly string[]): Promise<boolean>
  onStarted(process: LinuxProcess): void
  /** The sandbox did not start, or no longer fits the file system. */
  onRefusal(reason: 'no-starter' | 'stale-sandbox'): void
}

interface RunnerRequest extends SpawnRequest {
  /** Decides the command's access again, after the sandbox turned out to be out of date. */
  decideAgain?: (() => Promise<Runner>) | undefined
  /** Called at each attempt, since the access may have been decided again. If absent, no `.envrc` is loaded. */
  mayLoadEnvrc?: () => boolean
}

export interface UserProcess extends LinuxProcess {
  /** Why the command has only WSL's base environment. */
  environmentFailure: Bilingual | undefined
  /** Absent where the login shell's functions and aliases carry over. */
  leftBehind: LeftBehind | undefined
  /** Absent for an unconfined command. */
  sandbox: Pick<Confinement, 'workspace' | 'sharedFolders' | 'copyShared' | 'grants' | 'evidence'> | undefined
  /** The user's own PATH, without the sandbox's folders. */
  loginPath: string | undefined
  /** Runs a short script of our own with the command's access, environment and directory, and gives its stdout. */
  probe(this: void, script: string, deadlineMs: number): Promise<string>
}

function unconfinedRecipe({ variables }: LoginEnvironment, recurring: boolean): Recipe {
  return { setup: applyEnvironment(variables), recurring }
}

/** Starts commands in the user's login environment. Each level of access has a runner and an environment of its own. */
export class Runner {
  readonly #pool: Pool
  readonly #logins: LoginCache
  #confinement: Confinement | undefined
  #recipes = new WeakMap<Login, Recipe>()

  constructor(pool: Pool, confinement?: Confinement) {
    this.#pool = pool
    this.#confinement = confinement
    this.#logins = new LoginCache(pool, (lastCheck) => this.#logIn(lastCheck))
  }

  get grants(): Grants | undefined {
    return this.#confinement?.grants
  }

  get evidence(): Evidence | undefined {
    return this.#confinement?.evidence
  }

  /** The user's own PATH. It reads the login environment if need be, and throws if that cannot be done. */
  async loginPath(request: Omit<SpawnRequest, 'command'>): Promise<string | undefined> {
    const login = await this.#logins.get(request)
    if ('reason' in login) throw this.#errorFor(login, { script: '', directory: '/' })
    return login.variables.get('PATH')
  }

  /** Switches to a new layout with the same access. The cached login environment stays valid. */
  confine(confinement: Confinement): void {
    this.#confinement = confinement
    this.#recipes = new WeakMap()
  }

  async spawn(request: RunnerRequest): Promise<UserProcess> {
    const { command, decideAgain, lastCheck, signal } = request
    const refusals: Refusal['reason'][] = []
    // oxlint-disable-next-line typescript/no-this-alias -- deciding the access again can lead to another runner
    let runner: Runner = this
    let login!: Login
    let confinement: Confinement | undefined
    let isPrepared = false
    const process = await spawn(this.#pool, request, async (refusal) => {
      if (refusal !== undefined) {
        refusals.push(refusal.reason)
        if (await runner.#renewAfter(refusals, login)) runner = (await decideAgain?.()) ?? runner
      }
      const outcome = await runner.#logins.get(request)
      if ('reason' in outcome) return outcome
      login = outcome
      confinement = runner.#confinement
      if (confinement !== undefined && !isPrepared) {
        isPrepared = true
        if (await abortable(signal, confinement.prepareFor(command, login, lastCheck)))
          return { reason: 'stale-sandbox' }
      }
      // An rc file that changes a watched file whenever it runs must not keep the command waiting for ever.
      const fingerprint = refusals.includes('stale-environment') ? undefined : login.rcFingerprint
      const defaults = { ...(!command.isInteractive && UNATTENDED), ...confinement?.variablesFor(command, login) }
      const variables = { ...defaults, ...command.variables }
      const preamble = preambleFor(command, login, request.mayLoadEnvrc?.() ?? false)
      return {
        recipe: runner.#recipeFor(login),
        rcFingerprint: fingerprint,
        command: { ...command, variables, preamble },
      }
    })
    if ('reason' in process) throw runner.#errorFor(process, command)

    confinement?.onStarted(process)
    void process.exited.then(({ code }) => runner.#logins.onExit(login, command.script, code))
    const probe: UserProcess['probe'] = async (script, deadlineMs) => {
      const deadline = AbortSignal.timeout(deadlineMs)
      const own = { script, directory: command.directory, preamble: login.definitions?.neededBy(script) }
      const probing = await spawn(this.#pool, { command: own, signal: deadline, lastCheck }, () => ({
        recipe: runner.#recipeFor(login),
      }))
      if ('reason' in probing) throw runner.#errorFor(probing, own)
      return (await collect(probing, deadlineMs, deadline)).stdout
    }
    return {
      ...process,
      environmentFailure: login.failure,
      leftBehind: login.leftBehind,
      sandbox: confinement,
      loginPath: login.variables.get('PATH'),
      probe,
    }
  }

  /** Reads the login environment if need be, and has workers prepare their shells. It runs no command. */
  async warm(lastCheck: () => void): Promise<void> {
    let login = await this.#logins.get({ lastCheck })
    if (!('reason' in login) && login.rcFingerprint !== (await this.#pool.ask(rcFingerprint))) {
      this.#logins.forget(login)
      login = await this.#logins.get({ lastCheck })
    }
    lastCheck()
    if (!('reason' in login)) this.#pool.warm(this.#recipeFor(login))
  }

  /** Drops what the latest refusal shows to be out of date. True if the access has to be decided again. */
  async #renewAfter(refusals: readonly Refusal['reason'][], login: Login | undefined): Promise<boolean> {
    const reason = refusals.at(-1)
    if (reason === 'no-starter' || reason === 'stale-sandbox') {
      this.#confinement?.onRefusal(reason)
      return this.#confinement !== undefined
    }
    if (login === undefined) return false
    if (reason === 'stale-environment') this.#logins.forget(login)
    // A single failure may be a stray signal, so the environment is blamed only after two in a row.
    if (reason === 'setup-failed' && refusals.at(-2) === reason) {
      const failure = {
        en: 'bash could not load the variables and functions that the login shell exports',
        zh: 'bash 无法加载登录 shell 导出的变量和函数',
      }
      this.#logins.replace(login, { variables: (await this.#pool.identity()).environment, failure })
    }
    return false
  }

  #recipeFor(login: Login): Recipe {
    const recipe = this.#recipes.get(login) ?? this.#confinement?.commandRecipe(login) ?? unconfinedRecipe(login, true)
    this.#recipes.set(login, recipe)
    return recipe
  }

  async #logIn(lastCheck: () => void): Promise<Login | Refusal> {
    const identity = await this.#pool.identity()
    const fingerprint = await this.#pool.ask(rcFingerprint)
    // A link in an rc file's place may now lead into the workspace.
    if (fingerprint !== (this.#confinement?.rcFingerprint ?? fingerprint)) return { reason: 'stale-sandbox' }
    const base = { variables: identity.environment }
    const choice: ShellChoice = { recipe: this.#confinement?.loginRecipe(base) ?? unconfinedRecipe(base, false) }
    const environment = await captureLoginEnvironment(identity, (command) =>
      spawn(this.#pool, { command, lastCheck }, () => choice),
    )
    return 'reason' in environment ? environment : { ...environment, rcFingerprint: fingerprint }
  }

  #errorFor(refusal: Refusal, { directory }: Command): Error {
    return refusalError(refusal, { distro: this.#pool.distro, directory, isConfined: this.#confinement !== undefined })
  }
}
