import { type Confinement, Runner } from '../environment/runner.ts'
import { approvedGrants, grantCounters } from '../grants/store.ts'
import type { Location } from '../paths/location.ts'
import type { Translator } from '../paths/translator.ts'
import { rcFingerprint } from '../protocol/distro-questions.ts'
import type { Pool } from '../worker/pool.ts'
import { PlannedConfinement } from './confinement.ts'
import { Holder } from './holder.ts'
import type { Tools } from './layout.ts'
import { type Plan, plan, type SandboxPolicy } from './plan.ts'
import { type Obstacle, prove } from './proof.ts'
import { survey } from './survey.ts'
import { findProtected, findWorkspace, findWorkspaceObstacle } from './workspace.ts'

/** Not every change to the workspace is noticed before a command, so a layout is made afresh this often. */
const PLAN_AGE_MS = 300_000

interface Planned {
  plan: Plan
  runner: Runner
  onRefusal: Confinement['onRefusal']
}

interface CheckedWorkspace {
  /** Its real path, if writing there can do no harm. */
  workspace?: string
  /** The rc files that it was checked against. */
  rcFingerprint?: string
  forget?(this: void): void
}

interface PlanEntry {
  madeAt: number
  /** How often the grants had changed by then. */
  grantChanges: number
  outcome: Promise<Planned | Obstacle>
  /** The plan's key, once it is known. */
  key?: string
}

interface Known {
  proof?: Promise<Tools | Obstacle> | undefined
  plans: Map<string, PlanEntry>
  workspaces: Map<string, CheckedWorkspace & { madeAt: number }>
}

/** The sandboxes of one user in one distro. Obstacles are never cached, so a repair takes effect at once. */
export class Sandbox {
  readonly #pool: Pool
  readonly #paths: Translator
  readonly #wslVersion: number
  readonly #known: () => Known
  /** By the plan's key, so that a new plan keeps the process namespace. */
  readonly #holders = new Map<string, Holder>()
  /** By that key and the standing grants, so that a new plan keeps the login environment. */
  readonly #runners = new Map<string, Planned>()

  #loginPath: string | undefined

  constructor(pool: Pool, paths: Translator, wslVersion: number) {
    this.#pool = pool
    this.#paths = paths
    this.#wslVersion = wslVersion
    this.#known = pool.cache(() => ({ plans: new Map(), workspaces: new Map() }))
  }

  /** Runs the self-test unless it has passed already. Returns the reason if this distro cannot confine commands. */
  async findObstacle(): Promise<Obstacle | undefined> {
    const proof = await this.#prove()
    return 'cause' in proof ? proof : undefined
  }

  async runnerFor(policy: SandboxPolicy, maxAgeMs?: number): Promise<Runner | Obstacle> {
    const planned = await this.planFor(policy, maxAgeMs)
    return 'cause' in planned ? planned : planned.runner
  }

  planFor(policy: SandboxPolicy, maxAgeMs: number = PLAN_AGE_MS): Promise<Planned | Obstacle> {
    const key = JSON.stringify(policy)
    const last = this.#known().plans.get(key)
    const grantChanges = grantCounters().changes
    if (last?.grantChanges === grantChanges && Date.now() - last.madeAt < maxAgeMs) return last.outcome
    const outcome = this.#plan(policy)
    this.#known().plans.set(key, { madeAt: Date.now(), grantChanges, outcome })
    const drop = (): boolean => this.#known().plans.delete(key)
    void outcome.then((made) => 'cause' in made && drop(), drop)
    return outcome
  }

  /** Grants belong to the real folder. After this, they can be listed and revoked by this path to it too. */
  async noteWorkspace(location: Location): Promise<void> {
    const [{ uid }, workspace] = await Promise.all([
      this.#pool.identity(),
      findWorkspace(this.#pool, this.#paths, location),
    ])
    if (workspace !== undefined) approvedGrants({ distro: this.#pool.distro, uid, workspace: workspace.real }, location)
  }

  /** Checks only whether the workspace may be writable. For file tools in a distro that has no sandbox. */
  async checkWorkspace(policy: SandboxPolicy): Promise<CheckedWorkspace> {
    if (policy.mode === 'read-only' || !policy.isInThisDistro) return {}
    const { workspaces } = this.#known()
    const key = JSON.stringify(policy)
    const last = workspaces.get(key)
    if (last !== undefined && Date.now() - last.madeAt < PLAN_AGE_MS) return last

    const [pool, paths] = [this.#pool, this.#paths]
    const [fingerprint, found, workspace] = await Promise.all([
      pool.ask(rcFingerprint),
      survey(pool),
      findWorkspace(pool, paths, policy.workspace),
    ])
    const protectedPaths = await findProtected(pool, paths, found, policy.hostFolders)
    if (!workspace || findWorkspaceObstacle(pool.distro, workspace, protectedPaths)) return {}
    const checked = { workspace: workspace.real, rcFingerprint: fingerprint, forget: () => void workspaces.delete(key) }
    workspaces.set(key, { ...checked, madeAt: Date.now() })
    return checked
  }

  async #prove(): Promise<Tools | Obstacle> {
    const pending = (this.#known().proof ??= prove(this.#pool, this.#wslVersion))
    let proof: Tools | Obstacle | undefined
    try {
      return (proof = await pending)
    } finally {
      if ((proof === undefined || 'cause' in proof) && this.#known().proof === pending) this.#known().proof = undefined
    }
  }

  async #plan(policy: SandboxPolicy): Promise<Planned | Obstacle> {
    const proof = await this.#prove()
    if ('cause' in proof) return proof
    const { changes } = grantCounters()
    const planned = await plan(this.#pool, this.#paths, proof, policy, this.#loginPath)
    // Otherwise a slow plan could bring back a grant that was revoked meanwhile.
    if (changes !== grantCounters().changes) return this.#plan(policy)
    if ('cause' in planned) return planned
    const { plans } = this.#known()
    const entry = plans.get(JSON.stringify(policy))
    if (entry !== undefined) entry.key = planned.key
    if (planned.awaitsWorkspace) plans.delete(JSON.stringify(policy))
    return this.#adopt(planned, JSON.stringify([planned.key, policy.standing]))
  }

  #adopt(planned: Plan, runnerKey: string): Planned {
    const last = this.#runners.get(runnerKey)
    if (last !== undefined && JSON.stringify(last.plan) === JSON.stringify(planned)) return last
    const holder = this.#holders.get(planned.key) ?? new Holder()
    this.#holders.set(planned.key, holder)
    const confinement = new PlannedConfinement(this.#pool, planned, holder, {
      onRefusal: (reason) => {
        const { plans } = this.#known()
        for (const [policy, { key }] of plans) if (key === planned.key) plans.delete(policy)
        if (reason === 'no-starter') this.#known().proof = undefined
      },
      onLoginPath: (path) => void (this.#loginPath = path),
    })
    const runner = last?.runner ?? new Runner(this.#pool, confinement)
    runner.confine(confinement)
    const adopted = { plan: planned, runner, onRefusal: confinement.onRefusal }
    this.#runners.set(runnerKey, adopted)
    return adopted
  }
}
