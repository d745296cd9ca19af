// What the user has approved. Every copy of this package shares it, and it lasts until DSH restarts.
import { sharedState } from '../common/shared-state.ts'
import type { Location } from '../paths/location.ts'
import type { Service } from './entry.ts'

/** Every path is real. */
export type Grant =
  /** `isNew`: the folder has yet to be made. */
  | { kind: 'git' | 'folder'; path: string; isNew?: boolean }
  /** `place` is where clients look for it, if a link leads from there. */
  | { kind: 'socket'; path: string; place: string }
  /** It follows the service when that restarts. `path` is its socket at the time of the approval, if there was one. */
  | { kind: Service; path?: string }

/** A workspace in one distro, for one user. */
interface Grantee {
  distro: string
  uid: number
  /** Its real path. */
  workspace: string
}

/** A grantee's grants at one moment. */
export interface Approved extends Grantee {
  grants: Grant[]
  /** The global count of revocations when this grantee's grants were last revoked. */
  revokedAt: number
}

interface Holding extends Approved {
  /** The host's paths for the workspace. */
  spellings: Set<string>
  /** Functions that each end something which was started with these grants. */
  stops: Set<() => Promise<unknown>>
}

const state = (): { holdings: Map<string, Holding>; changes: number; revocations: number } =>
  sharedState('grants/1', () => ({ holdings: new Map(), changes: 0, revocations: 0 }))

function spellingOf(workspace: Location): string {
  const text = JSON.stringify([
    workspace.path,
    'root' in workspace ? workspace.root : workspace.kind === 'linux' && workspace.distro?.toLowerCase(),
  ])
  return workspace.kind === 'windows' ? text.toLowerCase() : text
}

function holdingOf(grantee: Grantee): Holding {
  const { holdings } = state()
  const key = JSON.stringify([grantee.distro.toLowerCase(), grantee.uid, grantee.workspace])
  const holding = holdings.get(key) ?? {
    ...grantee,
    grants: [],
    revokedAt: 0,
    spellings: new Set(),
    stops: new Set(),
  }
  holdings.set(key, holding)
  return holding
}

function holdingsIn(workspace: Location): Holding[] {
  const spelling = spellingOf(workspace)
  return [...state().holdings.values()].filter(({ spellings }) => spellings.has(spelling))
}

export function isFolderGrant(grant: Grant): grant is Extract<Grant, { kind: 'git' | 'folder' }> {
  return grant.kind === 'git' || grant.kind === 'folder'
}

export function isServiceGrant(grant: Grant): grant is Extract<Grant, { kind: Service }> {
  return !isFolderGrant(grant) && grant.kind !== 'socket'
}

export function isSameGrant(left: Grant, right: Grant): boolean {
  return left.kind === right.kind && (isServiceGrant(left) || left.path === right.path)
}

/** Whether the grant gives anything beyond these others, and beyond what is writable. */
export function addsAccess(grant: Grant, others: readonly Grant[], isWritable: (path: string) => boolean): boolean {
  return !(isFolderGrant(grant) && isWritable(grant.path)) && !others.some((other) => isSameGrant(other, grant))
}

/** Both only ever rise, so a plan or a waiting call can tell that it is out of date. */
export function grantCounters(): { changes: number; revocations: number } {
  const { changes, revocations } = state()
  return { changes, revocations }
}

export function wasRevokedSince(workspace: Location, revocations: number): boolean {
  return holdingsIn(workspace).some(({ revokedAt }) => revokedAt > revocations)
}

/** It notes `spelling`, so that the grants can be listed and revoked without asking the distro. */
export function approvedGrants(grantee: Grantee, spelling: Location): Approved {
  const holding = holdingOf(grantee)
  holding.spellings.add(spellingOf(spelling))
  return { ...grantee, grants: [...holding.grants], revokedAt: holding.revokedAt }
}

export function addGrants(grantee: Grantee, grants: readonly Grant[]): void {
  const holding = holdingOf(grantee)
  holding.grants.push(...grants.filter((grant) => !holding.grants.some((known) => isSameGrant(known, grant))))
  state().changes++
}

export function wasRevoked(approved: Approved): boolean {
  return holdingOf(approved).revokedAt !== approved.revokedAt
}

/** Calls `stop` when these grants are revoked, or at once if they have been. Gives the function that withdraws it. */
export function onRevocation(approved: Approved, stop: () => Promise<unknown>): () => void {
  const { stops } = holdingOf(approved)
  if (wasRevoked(approved)) void stop()
  else if (approved.grants.length > 0) stops.add(stop)
  return () => void stops.delete(stop)
}

export function listGrants(workspace: Location): (Grant & { distro: string })[] {
  return holdingsIn(workspace).flatMap(({ distro, grants }) => grants.map((grant) => ({ ...grant, distro })))
}

/** Resolves once all that held one of the grants has ended. False if some process may have survived. */
export async function revokeGrants(workspace: Location): Promise<boolean> {
  const holdings = holdingsIn(workspace).filter(({ grants }) => grants.length > 0)
  if (holdings.length === 0) return true
  state().changes++
  state().revocations++
  const stops = holdings.flatMap((holding) => {
    const held = [...holding.stops]
    holding.grants = []
    holding.revokedAt = state().revocations
    holding.stops.clear()
    return held
  })
  return !(await Promise.all(stops.map((stop) => stop()))).includes(false)
}
