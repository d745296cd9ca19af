import { posix } from 'node:path'
import type { LoginEnvironment } from '../environment/login.ts'
import type { Confinement, Grants } from '../environment/runner.ts'
import { applyEnvironment } from '../environment/variables.ts'
import { onRevocation } from '../grants/store.ts'
import { quote } from '../protocol/bash.ts'
import { makeFolder } from '../protocol/distro-questions.ts'
import type { Recipe, SandboxSpec } from '../protocol/recipe.ts'
import type { Command } from '../protocol/shell.ts'
import { collect } from '../worker/collect.ts'
import type { Pool } from '../worker/pool.ts'
import { type LinuxProcess, spawn } from '../worker/spawn.ts'
import copyLinked from './copy-linked.sh'
import { SandboxEvidence } from './evidence.ts'
import type { Holder } from './holder.ts'
import type { Plan } from './plan.ts'
import { SandboxGrants } from './sandbox-grants.ts'
import { specFor } from './spec.ts'
import {
  cacheVariables,
  changesPackages,
  filesNeededBy,
  linkSettings,
  pnpmVariables,
  scratchVariables,
  usesPnpm,
} from './tool-table.ts'

const SCRIPT_MS = 600_000

interface PlanListener {
  onRefusal: Confinement['onRefusal']
  /** The next plan has to check its granted folders against this PATH. */
  onLoginPath(this: void, path: string): void
}

/** One plan, in the form in which a runner uses it. */
export class PlannedConfinement implements Confinement {
  readonly workspace: string | undefined
  readonly sharedFolders: readonly string[]
  readonly rcFingerprint: string | undefined
  readonly grants: Grants | undefined
  readonly evidence: SandboxEvidence
  readonly onRefusal: Confinement['onRefusal']
  readonly #onLoginPath: (path: string) => void
  readonly #pool: Pool
  readonly #plan: Plan
  readonly #holder: Holder
  readonly #copying = new Map<string, Promise<boolean>>()

  constructor(pool: Pool, plan: Plan, holder: Holder, { onRefusal, onLoginPath }: PlanListener) {
    this.workspace = plan.workspace
    this.sharedFolders = plan.layout.shared
    this.rcFingerprint = plan.rcFingerprint
    this.grants = plan.granting && new SandboxGrants(pool, plan.granting, plan.layout)
    this.evidence = new SandboxEvidence(pool, plan)
    this.onRefusal = onRefusal
    this.#onLoginPath = onLoginPath
    this.#pool = pool
    this.#plan = plan
    this.#holder = holder
  }

  loginRecipe({ variables }: LoginEnvironment): Recipe {
    const { layout, caches } = this.#plan
    const setup = applyEnvironment(variables, scratchVariables(caches))
    return { sandbox: specFor(layout, this.#holder), setup, recurring: false }
  }

  commandRecipe(login: LoginEnvironment): Recipe {
    const { layout, caches, granting } = this.#plan
    const overrides = { ...scratchVariables(caches), ...cacheVariables(caches, login), ...granting?.variables }
    const steps = [
      ...(granting?.setup ?? []),
      ...linkSettings(caches, login),
      applyEnvironment(login.variables, overrides),
    ]
    const recipe = { sandbox: specFor(layout, this.#holder), setup: steps.join('\n'), recurring: true }
    // An idle worker's sandbox keeps the granted mounts, and a command may have left a process in it.
    if (granting?.approved.grants.length) onRevocation(granting.approved, () => this.#pool.retireIdle(recipe))
    return recipe
  }

  onStarted(process: LinuxProcess): void {
    const { granting } = this.#plan
    if (granting?.approved.grants.length) void process.ended.then(onRevocation(granting.approved, process.stop))
  }

  variablesFor(command: Command, login: LoginEnvironment): Record<string, string> {
    return usesPnpm(command, login) ? pnpmVariables(this.#plan.caches) : {}
  }

  async prepareFor(command: Command, login: LoginEnvironment, lastCheck?: () => void): Promise<boolean> {
    const { missingPnpmStore, workspace, granting } = this.#plan
    const path = login.variables.get('PATH') ?? ''
    if (granting !== undefined && granting.folders.length > 0 && granting.loginPath !== path) {
      this.#onLoginPath(path)
      return true
    }
    const files = workspace === undefined ? [] : filesNeededBy(command, login)
    // A terminal's mounts cannot change later, and it has no result in which to explain a denial.
    const needsCopies = this.sharedFolders.length > 0 && (command.isInteractive || changesPackages(command))
    // Our store can only be mounted on a folder that exists.
    const needsStore = missingPnpmStore !== undefined && usesPnpm(command, login)
    if (files.length === 0 && !needsCopies && !needsStore) return false

    lastCheck?.()
    for (const file of files) await this.#makeInHome(file)
    const hasCopied = needsCopies && (await this.copyShared(this.sharedFolders))
    return (needsStore && (await this.#pool.ask(makeFolder(missingPnpmStore)))) || hasCopied
  }

  async copyShared(folders: readonly string[]): Promise<boolean> {
    let hasCopied = true
    for (const folder of folders) {
      const copying = this.#copying.get(folder) ?? this.#copy(folder).finally(() => this.#copying.delete(folder))
      this.#copying.set(folder, copying)
      hasCopied = (await copying) && hasCopied
    }
    this.onRefusal('stale-sandbox')
    return hasCopied
  }

  /** In the same sandbox, but with the install folders writable. */
  #copy(directory: string): Promise<boolean> {
    return this.#run({ script: copyLinked, directory }, specFor({ ...this.#plan.layout, shared: [] }, this.#holder))
  }

  /** Makes an empty file where there is none. This is unconfined, so it follows no link, which could be the agent's. */
  #makeInHome(file: string): Promise<boolean> {
    const folder = quote(posix.dirname(file))
    const script = `set -C; [[ ! -L ${folder} && ! -e ${quote(file)} ]] && /bin/mkdir -p ${folder} && : >${quote(file)}`
    return this.#run({ script, directory: this.#plan.layout.home })
  }

  /** Runs a script of our own, with none of the user's environment. */
  async #run(command: Command, sandbox?: SandboxSpec): Promise<boolean> {
    const choice = { recipe: { ...(sandbox && { sandbox }), setup: '', recurring: false } }
    const process = await spawn(this.#pool, { command }, () => choice)
    if ('reason' in process) return false
    const { exit } = await collect(process, SCRIPT_MS)
    return typeof exit === 'object' && exit.code === 0
  }
}
