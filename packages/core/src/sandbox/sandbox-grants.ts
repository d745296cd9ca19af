import type { Bilingual } from '../common/bilingual.ts'
import { type Problem, WslError } from '../common/problem.ts'
import type { Grants } from '../environment/runner.ts'
import type { AllowEntry } from '../grants/entry.ts'
import { addGrants, addsAccess, type Grant, isFolderGrant, wasRevoked } from '../grants/store.ts'
import { makeFolder } from '../protocol/distro-questions.ts'
import type { Pool } from '../worker/pool.ts'
import { isBound } from './binds.ts'
import type { Layout } from './layout.ts'
import type { Granting } from './plan.ts'

const refusalError = ({ cause, remedies }: Problem): WslError =>
  new WslError({ en: `That cannot be allowed: ${cause.en}`, zh: `无法授权：${cause.zh}` }, remedies)

const nothingAllowed = ({ en, zh }: Bilingual): Bilingual => ({
  en: `Nothing was allowed: ${en}`,
  zh: `未授予任何权限：${zh}`,
})

/** The grants of one planned sandbox, with methods to propose and add more. */
export class SandboxGrants implements Grants {
  readonly inForce: readonly Grant[]
  readonly refusals: readonly Bilingual[]
  readonly #pool: Pool
  readonly #granting: Granting
  readonly #binds: Layout['binds']

  constructor(pool: Pool, granting: Granting, { binds }: Layout) {
    this.inForce = granting.grants
    this.refusals = granting.refusals
    this.#pool = pool
    this.#granting = granting
    this.#binds = binds
  }

  get wereRevoked(): boolean {
    const { approved } = this.#granting
    return approved.grants.length > 0 && wasRevoked(approved)
  }

  async propose(entry: AllowEntry, loginPath: string | undefined): Promise<Grant | undefined> {
    const { rules } = this.#granting
    const isWritable = (path: string): boolean => isBound(this.#binds, path)
    const grant = await rules.resolve(entry, isWritable)
    if ('cause' in grant) throw refusalError(grant)
    if (!addsAccess(grant, this.inForce, isWritable)) return undefined
    const danger = await rules.findDanger(grant, loginPath)
    if (danger !== undefined) throw refusalError(danger)
    return grant
  }

  async add(grants: readonly Grant[]): Promise<void> {
    for (const grant of grants.filter(isFolderGrant)) {
      // The user may have taken a while, and mkdir would follow a link that has appeared since.
      const refusal = await this.#granting.rules.findDanger(grant, undefined)
      if (refusal !== undefined) throw new WslError(nothingAllowed(refusal.cause), refusal.remedies)
      if (!(await this.#pool.ask(makeFolder(grant.path)))) {
        throw new WslError(nothingAllowed({ en: `${grant.path} cannot be made`, zh: `无法创建 ${grant.path}` }), [
          { by: 'agent', action: { en: 'choose another folder', zh: '选择其他文件夹' } },
        ])
      }
    }
    addGrants(
      this.#granting.approved,
      grants.map((grant) => (isFolderGrant(grant) ? { kind: grant.kind, path: grant.path } : grant)),
    )
  }
}
