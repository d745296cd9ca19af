import type { Translator } from '../paths/translator.ts'
import { Runner } from '../runner.ts'
import type { Pool } from '../worker/pool.ts'
import { type Confinement, confinement, type Tools } from './layout.ts'
import { findWorkspace, plan, type SandboxPolicy } from './plan.ts'
import { type Obstacle, prove } from './proof.ts'
import { survey } from './survey.ts'

/** Folders with sockets appear, so a layout is made afresh this often. */
const PLAN_AGE_MS = 300_000
const MAX_RUNNERS = 32

interface Known {
  proof?: Promise<Tools | Obstacle> | undefined
  plans: Map<string, { madeAt: number; outcome: Promise<Runner | Obstacle> }>
}

/** The sandboxes of one user in one distro. An obstacle is never remembered, so a repair counts at once. */
export class Sandbox {
  readonly #pool: Pool
  readonly #paths: Translator
  readonly #wslVersion: number
  readonly #known: () => Known
  /** By confinement, so that a plan that comes out the same keeps its login environment and its spares. */
  readonly #runners = new Map<string, Runner>()

  /** Where each workspace led when it was first used. */
  readonly #firstTargets = new Map<string, string>()

  constructor(pool: Pool, paths: Translator, wslVersion: number) {
    this.#pool = pool
    this.#paths = paths
    this.#wslVersion = wslVersion
    this.#known = pool.memory(() => ({ plans: new Map() }))
  }

  /** Runs the self-test unless it has passed. */
  async #prove(): Promise<Tools | Obstacle> {
    const pending = (this.#known().proof ??= prove(this.#pool, this.#wslVersion))
    let proof: Tools | Obstacle | undefined
    try {
      return (proof = await pending)
    } finally {
      if ((proof === undefined || 'cause' in proof) && this.#known().proof === pending) this.#known().proof = undefined
    }
  }

  runnerFor(policy: SandboxPolicy): Promise<Runner | Obstacle> {
    const key = JSON.stringify(policy)
    const last = this.#known().plans.get(key)
    if (last !== undefined && Date.now() - last.madeAt < PLAN_AGE_MS) return last.outcome
    const outcome = this.#plan(policy)
    this.#known().plans.set(key, { madeAt: Date.now(), outcome })
    const drop = (): boolean => this.#known().plans.delete(key)
    void outcome.then((made) => 'cause' in made && drop(), drop)
    return outcome
  }

  /** Finds what would keep the policy from being enforced, and changes nothing. The runner that it gives is read-only. */
  async rehearse(policy: SandboxPolicy): Promise<Runner | Obstacle> {
    const proof = await this.#prove()
    if ('cause' in proof) return proof
    const found = await survey(this.#pool)
    const workspace =
      policy.mode === 'read-only' ? undefined : await findWorkspace(this.#pool, this.#paths, found, policy)
    return workspace !== undefined && 'cause' in workspace ? workspace : this.#runner(confinement(proof, found, []))
  }

  async #plan(policy: SandboxPolicy): Promise<Runner | Obstacle> {
    const proof = await this.#prove()
    if ('cause' in proof) return proof
    const planned = await plan(this.#pool, this.#paths, proof, policy, this.#firstTargets)
    if ('cause' in planned) return planned
    if (planned.awaitsWorkspace) this.#known().plans.delete(JSON.stringify(policy))
    return this.#runner(planned)
  }

  #runner(planned: Confinement): Runner {
    const key = JSON.stringify(planned)
    const runner =
      this.#runners.get(key) ?? new Runner(this.#pool, { confinement: planned, onFailure: () => this.#forget() })
    this.#runners.delete(key)
    this.#runners.set(key, runner)
    for (const oldest of [...this.#runners.keys()].slice(0, -MAX_RUNNERS)) this.#runners.delete(oldest)
    return runner
  }

  #forget(): void {
    this.#known().proof = undefined
    this.#known().plans.clear()
  }
}
