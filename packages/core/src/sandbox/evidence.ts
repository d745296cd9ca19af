import { posix } from 'node:path'
import type { Evidence, PathFacts } from '../environment/evidence.ts'
import type { Service } from '../grants/entry.ts'
import { findGitFolder } from '../grants/git-folder.ts'
import { SERVICE_NEEDS } from '../grants/services.ts'
import { isWithin, mountOf, parseMounts } from '../paths/mounts.ts'
import { mountTable, socketTable } from '../protocol/distro-questions.ts'
import { describePaths } from '../protocol/evidence-questions.ts'
import type { Ask } from '../protocol/recipe.ts'
import type { Pool } from '../worker/pool.ts'
import { isBound, isBoundInPlace, toOutside } from './binds.ts'
import { findServiceSocket } from './grant-rules.ts'
import type { Plan } from './plan.ts'
import { listeningNames } from './sockets.ts'

/** Compares one planned sandbox with the distro outside it. */
export class SandboxEvidence implements Evidence {
  readonly home: string
  readonly workspace: string | undefined
  readonly #pool: Pool
  readonly #plan: Plan
  readonly #ask: Ask = (question) => this.#pool.ask(question)

  constructor(pool: Pool, plan: Plan) {
    this.home = plan.layout.home
    this.workspace = plan.workspace ?? plan.readOnlyWorkspace
    this.#pool = pool
    this.#plan = plan
  }

  isWritable(path: string): boolean {
    return this.#plan.layout.binds.some(({ to }) => isWithin(path, to))
  }

  isHidden(path: string): boolean {
    const { binds, hidden } = this.#plan.layout
    return !isBoundInPlace(binds, path) && [...hidden, '/var/run'].some((folder) => isWithin(path, folder))
  }

  inPrivateTmp(path: string): string | undefined {
    const { tmp } = this.#plan
    return tmp && toOutside(tmp, path)
  }

  async inspect(paths: readonly string[]): Promise<PathFacts[]> {
    if (paths.length === 0) return []
    const [described, table] = await Promise.all([this.#ask(describePaths(paths)), this.#ask(mountTable)])
    const mounts = parseMounts(table)
    const hasSocket = described.some(({ kind }) => kind === 'socket')
    // The kernel lists the name that the server used, which may be relative or lead through a link.
    const listening = hasSocket ? listeningNames(await this.#ask(socketTable)).map((name) => posix.basename(name)) : []
    return described.map((description) => ({
      ...description,
      exists: description.real === description.existing,
      isListening: description.kind === 'socket' && listening.includes(posix.basename(description.real)),
      isOnReadOnlyMount: mountOf(mounts, description.existing)?.isWritable === false,
    }))
  }

  async findGitFolder(): Promise<string | undefined> {
    return this.workspace && findGitFolder(this.#ask, this.workspace)
  }

  async findClosedService(service: Service): Promise<string | undefined> {
    const { granting } = this.#plan
    if (granting?.grants.some(({ kind }) => kind === service)) return undefined
    const { uid } = await this.#pool.identity()
    const wish =
      granting?.rules.wishFor(service) ??
      SERVICE_NEEDS[service].sockets({ uid, home: this.home, rcVariables: new Map() })
    return findServiceSocket(this.#ask, wish, (path) => isBound(this.#plan.layout.binds, path))
  }
}
