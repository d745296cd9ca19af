import { posix } from 'node:path'
import { isWithin } from '../paths/mounts.ts'
import { assign, codeLines } from '../protocol/bash.ts'
import { SHORT_TEXT_BYTES, STAMP_FORMAT } from '../protocol/file-questions.ts'
import type { Recipe } from '../protocol/recipe.ts'
import { type Bind, toInside, toOutside } from '../sandbox/binds.ts'
import { Holder } from '../sandbox/holder.ts'
import type { Plan, SandboxPolicy } from '../sandbox/plan.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import { specFor } from '../sandbox/spec.ts'
import change from './change.sh'

/** Where a file tool's command runs, and what it may change. */
export interface Scope {
  recipe: Recipe
  /** Real paths of folders. */
  writable: readonly string[]
  /** The private /tmp, where there is a sandbox. */
  tmp?: Bind | undefined
  /** Real paths of folders that a command cannot see into, apart from those that it may write. */
  hidden?: readonly string[]
  /** Where the command finds our own programs, if that is not where they are kept. */
  programs?: string
  /** The rc files that the workspace was checked against. */
  rcFingerprint?: string | undefined
  /** For a scope that has turned out to be out of date. */
  forget?(this: void, reason: 'no-starter' | 'stale-sandbox'): void
}

/** The sandbox hides the folder in which they are kept, and has a /run of its own. */
const PROGRAMS_INSIDE = '/run/dsh-wsl'

export function programsFolder(privateRoot: string): string {
  return posix.join(privateRoot, 'programs')
}

/** The real path of what a command in this scope knows as `path`. A workspace inside /tmp is the real one. */
export function toRealPath({ tmp, writable }: Scope, path: string): string {
  return mayChange(writable, path) ? path : ((tmp && toOutside(tmp, path)) ?? path)
}

export function toCommandPath({ tmp }: Scope, real: string): string {
  return (tmp && toInside(tmp, real)) ?? real
}

export function isHidden({ hidden = [], writable, tmp }: Scope, real: string): boolean {
  const isIn = (folder: string): boolean => isWithin(real, folder)
  return hidden.some(isIn) && !writable.some(isIn) && !(tmp !== undefined && isIn(tmp.from))
}

export function mayChange(writable: Scope['writable'], real: string): boolean {
  return writable.some((folder) => isWithin(real, folder))
}

/** The scopes of the file tools in one distro. */
export class Scopes {
  readonly #sandbox: Sandbox
  readonly #setup = [
    assign({ stamp_format: STAMP_FORMAT, short_text_bytes: String(SHORT_TEXT_BYTES) }),
    ...codeLines(change),
  ].join('\n')
  readonly #unconfined: Recipe = { setup: this.#setup, recurring: true }
  #recipes = new WeakMap<Plan, Recipe>()

  constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox
  }

  /** With no policy, all is writable. Without a sandbox, only a workspace is, and only one that could be confined. */
  async for(policy: SandboxPolicy | undefined): Promise<Scope> {
    if (policy === undefined) return { recipe: this.#unconfined, writable: ['/'] }
    const planned = await this.#sandbox.planFor(policy)
    if ('cause' in planned) {
      const { workspace, rcFingerprint, forget } = await this.#sandbox.checkWorkspace(policy)
      return { recipe: this.#unconfined, writable: workspace === undefined ? [] : [workspace], rcFingerprint, forget }
    }
    const { plan, onRefusal } = planned
    const { workspace, tmp, rcFingerprint } = plan
    return {
      recipe: this.#recipeFor(plan),
      writable:
        policy.mode === 'read-only' ? [] : [workspace ?? [], tmp?.from ?? [], plan.granting?.folders ?? []].flat(),
      tmp,
      hidden: plan.layout.hidden,
      programs: PROGRAMS_INSIDE,
      rcFingerprint,
      forget: onRefusal,
    }
  }

  /** A sandbox that is running keeps the folder of programs that it found at its start. */
  restartSandboxes(): void {
    this.#recipes = new WeakMap()
  }

  #recipeFor(plan: Plan): Recipe {
    const known = this.#recipes.get(plan)
    if (known !== undefined) return known
    const options = [...plan.layout.options, '--ro-bind-try', programsFolder(plan.privateRoot), PROGRAMS_INSIDE]
    // A file is replaced and never written in place, so hard links into a package store need no protection.
    const layout = { ...plan.layout, options, sockets: [], shared: [], installMarkers: [] }
    // With a process namespace of its own, no command of the agent's can end a write midway.
    const recipe = { setup: this.#setup, sandbox: specFor(layout, new Holder()), recurring: true }
    this.#recipes.set(plan, recipe)
    return recipe
  }
}
