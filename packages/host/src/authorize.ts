// Every command and terminal gets its access here. File tools use file-access.ts.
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

/** A plugin, with its default distro and user. */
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
  /** The distro as the configured or default user sees it, even if the call names another user. */
  usual: Distro
}

export interface ApprovalNeed extends FoundTarget {
  /** Absent for a command that would run unconfined. */
  confinedTo: ConfinedMode | undefined
  /** Why a command that should be confined cannot be. */
  obstacle: Obstacle | undefined
  otherUser: string | undefined
  /** The new grants, which outlast this call. */
  grants: readonly Grant[]
}

interface AuthorizeRequest extends TargetRequest {
  user?: string | undefined
  requestedMode?: SandboxMode | undefined
  /** The call's `allow` entries, as typed. They are ignored for a command that runs unconfined. */
  allow?: readonly string[] | undefined
  /** Plans the sandbox again if its plan is older than this. */
  maxPlanAgeMs?: number
  /** Called when the command needs more than the session's mode allows. It throws unless the user approves. */
  approve(this: void, need: ApprovalNeed): Promise<void>
}

interface Authorized {
  target: Target
  distro: Distro
  /** It can change until `spawn` has returned, if the sandbox turns out to be out of date. */
  readonly confinedTo: ConfinedMode | undefined
  spawn(this: void, command: Command, signal?: AbortSignal): Promise<UserProcess>
  /** Prepares a worker and a shell with this access, without running a command. */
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

/** Decides the access. A command is confined only if the sandbox is trusted. None of the user's code runs. */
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
      '`allow` does not work in read-only mode. Ask the user to switch to workspace-write, or leave it out and use `sandbox_permissions`.',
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
  // An .envrc can run files that the agent wrote, and an approval covers only the command that it shows.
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
