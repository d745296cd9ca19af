// The one way from a plugin to a process in Linux.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SandboxExecutionPolicy, SandboxMode } from '@deepseek-ai/dsh-sandbox'
import { abortable, parseAllowEntry, resolveTarget, unwrap } from '@dsh-wsl/core'
import type { Command, Distro, Grant, Member, Obstacle, Runner, Target, UserProcess } from '@dsh-wsl/core'
import { type Access, type AccessRequest, type ConfinedMode, decideAccess } from './access.ts'
import { currentDirectory } from './compat.ts'
import { proposeGrants } from './grants.ts'
import type { SharedSettings } from './inventory.ts'
import { lastCheckFor, policyOf } from './policy.ts'
import { type Place, sandboxPolicy } from './sandbox-policy.ts'

/** A plugin, with where its commands run by default. */
export interface Caller {
  ctx: Context
  member: Member
  settings: SharedSettings
}

export interface TargetRequest {
  agent: Agent | undefined
  signal?: AbortSignal | undefined
  directory?: string | undefined
  distro?: string | undefined
}

export interface FoundTarget {
  policy: SandboxExecutionPolicy
  target: Target
  /** The distro as its usual user sees it. */
  usual: Distro
}

export interface ApprovalNeed extends FoundTarget {
  /** Absent for a command that would run unconfined. */
  confinedTo: ConfinedMode | undefined
  /** Why a command that should be confined cannot be. */
  obstacle: Obstacle | undefined
  otherUser: string | undefined
  /** What the workspace would gain, beyond this call. */
  grants: readonly Grant[]
}

interface AuthorizeRequest extends TargetRequest {
  user?: string | undefined
  requestedMode?: SandboxMode | undefined
  /** Narrow access, as it was typed. A command that runs unconfined needs none. */
  allow?: readonly string[] | undefined
  /** Plans the sandbox again if its plan is older than this. */
  maxPlanAgeMs?: number
  /** Called where the session's mode alone does not allow the command. It throws unless the user does. */
  approve(this: void, need: ApprovalNeed): Promise<void>
}

interface Authorized {
  target: Target
  distro: Distro
  /** It can change until `spawn` has returned, if the sandbox turns out to be out of date. */
  readonly confinedTo: ConfinedMode | undefined
  spawn(this: void, command: Command, signal?: AbortSignal): Promise<UserProcess>
  /** Gets ready for a command with this access, and runs none. */
  warm(this: void): Promise<void>
}

interface Decision extends Access {
  confined?: Runner
  obstacle?: Obstacle
}

/** Starts nothing in the distro. */
export async function findTarget({ ctx, member, settings }: Caller, request: TargetRequest): Promise<FoundTarget> {
  const { agent, signal, directory, distro } = request
  const policy = policyOf(ctx, agent)
  const current = await currentDirectory(ctx, agent, policy, signal)
  const target = await abortable(signal, resolveTarget(member.wsl.catalogue, { current, directory, distro, settings }))
  return { policy, target, usual: member.wsl.distro(target.installed, target.user) }
}

/** Confines a command only where that is proven. None of the user's code runs. */
async function decide(request: AccessRequest, place: Place, maxPlanAgeMs?: number): Promise<Decision> {
  const hoped = decideAccess(request, true)
  if (hoped.confinedTo === undefined) return hoped
  const outcome = await place.distro.sandbox.runnerFor(await sandboxPolicy(hoped.confinedTo, place), maxPlanAgeMs)
  return 'cause' in outcome ? { ...decideAccess(request, false), obstacle: outcome } : { ...hoped, confined: outcome }
}

/** Finds the target, decides access and gets any approval. Only what this returns can start the command. */
export async function authorize(caller: Caller, request: AuthorizeRequest): Promise<Authorized> {
  const { member, settings } = caller
  const { agent, signal, requestedMode, approve } = request
  const found = await findTarget(caller, request)
  const { policy, target, usual } = found
  const lastCheck = lastCheckFor(caller, agent, policy)
  const entries = request.allow?.map((typed) => parseAllowEntry(typed, target.directory)) ?? []
  if (entries.length > 0 && policy.mode === 'read-only') {
    throw new Error(
      'read-only takes no `allow`. Ask the user to switch to workspace-write, or leave it out and use `sandbox_permissions`.',
    )
  }

  // Until the user agrees, nothing is started as another user.
  const named = unwrap(request.user ?? '')
  const otherUser = named !== '' && named !== (await usual.identity(signal)).user ? named : undefined
  const distro = otherUser === undefined ? usual : member.wsl.distro(target.installed, otherUser)

  const access = { mode: policy.mode, requested: requestedMode, asOtherUser: otherUser !== undefined }
  const place = { wsl: member.wsl, distro: usual, policy, settings }
  let allowed: Decision | undefined
  const allowRunner = async (): Promise<Runner> => {
    const decision = await abortable(signal, decide(access, place, request.maxPlanAgeMs))
    const { needsApproval, confinedTo, obstacle } = decision
    const wasApproved = allowed?.needsApproval === true && allowed.confinedTo === confinedTo
    if (needsApproval && !wasApproved) await approve({ ...found, confinedTo, obstacle, otherUser, grants: [] })
    allowed = decision
    return decision.confined ?? distro.unconfined
  }
  let runner = await allowRunner()
  // An .envrc leads to files that the agent can write, and an approval covers only the command that it shows.
  const mayLoadEnvrc = (): boolean => allowed?.confinedTo !== undefined || allowed?.needsApproval === false

  const isGranting = entries.length > 0 && runner.grants !== undefined
  const grants = isGranting ? await abortable(signal, proposeGrants(runner, entries, { signal, lastCheck })) : []
  if (grants.length > 0) {
    await approve({ ...found, confinedTo: 'workspace-write', obstacle: undefined, otherUser, grants })
    lastCheck()
    await runner.grants?.add(grants)
    runner = await allowRunner()
  }

  return {
    target,
    distro,
    get confinedTo() {
      return allowed?.confinedTo
    },
    async spawn(command, spawnSignal) {
      const process = await runner.spawn({
        command,
        signal: spawnSignal,
        lastCheck,
        decideAgain: allowRunner,
        mayLoadEnvrc,
      })
      member.own(process)
      return process
    },
    warm: () => runner.warm(lastCheck),
  }
}
