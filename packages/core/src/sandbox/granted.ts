// What a workspace's grants add to its sandbox.
import { posix } from 'node:path'
import type { Bilingual } from '../common/bilingual.ts'
import type { AllowEntry } from '../grants/entry.ts'
import { findGrantedSockets, type Listening } from '../grants/granted-sockets.ts'
import { exactly, GRANTED_FOLDER, SERVICE_NEEDS, type SocketWish } from '../grants/services.ts'
import { addsAccess, type Grant, isFolderGrant, isServiceGrant } from '../grants/store.ts'
import { isWithin } from '../paths/mounts.ts'
import { call } from '../protocol/bash.ts'
import { resolvePaths } from '../protocol/distro-questions.ts'
import type { Ask } from '../protocol/recipe.ts'
import type { GrantRefusal, GrantRules } from './grant-rules.ts'
import type { Bind } from './binds.ts'
import type { Survey } from './survey.ts'

export interface Granted {
  /** The grants that are in force. */
  grants: Grant[]
  /** Why the other grants are not in force. */
  refusals: Bilingual[]
  /** Real paths that become writable. */
  folders: string[]
  /** Granted paths that do not exist yet. */
  awaited: string[]
  sockets: SocketWish[]
  /** Hidden folders that become readable. */
  programs: string[]
  variables: Record<string, string>
  /** Bash for inside the sandbox. */
  setup: string[]
}

interface GrantSources {
  approved: readonly Grant[]
  standing: readonly AllowEntry[]
  loginPath: string | undefined
  isWritable(this: void, path: string): boolean
}

/** Bash that runs once for each sandbox, since each has a /run of its own. */
function once(name: string, bash: string): string {
  return `[[ -e /run/.${name} ]] || { ${bash}; : >/run/.${name}; }`
}

/** bubblewrap would follow a link that a command has put in the private /tmp, so the sandbox links to the socket itself. */
const outsideTmp = (place: string, tmp: string): string => (isWithin(place, tmp) ? GRANTED_FOLDER + place : place)

function setupFor(grant: Grant, at: number, { tmp, uid }: Survey): string[] {
  // gpg ignores a socket folder that others can enter.
  if (grant.kind === 'gpg-agent') return [once('gpg', `/bin/chmod 700 /run/user/${uid}{,/gnupg{,/d.*}}`)]
  if (grant.kind !== 'socket' || !isWithin(grant.place, tmp)) return []
  const { place } = grant
  const link = `${call('/bin/mkdir', '-p', posix.dirname(place))} && ${call('/bin/ln', '-sfT', outsideTmp(place, tmp), place)}`
  return [once(`socket-${at}`, link)]
}

async function existingFolders(ask: Ask, paths: readonly string[]): Promise<string[]> {
  const resolved = paths.length === 0 ? [] : await ask(resolvePaths(paths))
  return paths.filter((path, at) => resolved[at]?.isFolder && resolved[at].path === path)
}

/** Checks every grant again, since the files may have changed since it was given. */
export async function planGrants(ask: Ask, rules: GrantRules, survey: Survey, sources: GrantSources): Promise<Granted> {
  const { approved, standing, loginPath, isWritable } = sources
  // A service that is not running yet is found once it starts.
  const resolve = (entry: AllowEntry): Promise<Grant | GrantRefusal> =>
    typeof entry === 'string' && entry !== 'git' ? Promise.resolve({ kind: entry }) : rules.resolve(entry, isWritable)
  const grants: Grant[] = []
  const refused: GrantRefusal[] = []
  for (const grant of [...approved, ...(await Promise.all(standing.map(resolve)))]) {
    if ('cause' in grant) {
      refused.push(grant)
    } else if (addsAccess(grant, grants, isWritable)) {
      const danger = await rules.findDanger(grant, loginPath)
      if (danger === undefined) grants.push(grant)
      else refused.push(danger)
    }
  }

  const wanted = grants.filter(isFolderGrant).map(({ path }) => path)
  const folders = await existingFolders(ask, wanted)
  const missing = wanted.filter((path) => !folders.includes(path))
  const services = grants.filter(isServiceGrant)
  const needs = services.map(({ kind }) => SERVICE_NEEDS[kind])
  const programs = needs
    .flatMap((need) => need.programs ?? [])
    .flatMap((folder) => survey.diskRoots.map((root) => `${root}/${folder}`))
  return {
    grants: grants.filter((grant) => !isFolderGrant(grant) || folders.includes(grant.path)),
    refusals: refused.filter(({ isAbsent }) => !isAbsent).map(({ cause }) => cause),
    // Nested folders are left out: as mount points, they could not be deleted from the granted folder above.
    folders: folders.filter((path) => !folders.some((other) => other !== path && isWithin(path, other))),
    awaited: [...missing, ...refused.flatMap(({ awaits }) => awaits ?? [])],
    sockets: [
      ...services.map(({ kind, path }) => rules.wishFor(kind, path)),
      ...grants.flatMap((grant) =>
        grant.kind === 'socket' ? [{ patterns: [exactly(grant.place)], pinned: grant.path }] : [],
      ),
    ],
    programs: await existingFolders(ask, programs),
    variables: Object.fromEntries(needs.flatMap(({ variables = {} }) => Object.entries(variables))),
    setup: grants.flatMap((grant, at) => setupFor(grant, at, survey)),
  }
}

interface OpenSockets {
  /** Real paths that must not be covered. */
  uncovered: string[]
  /** Read-only binds into hidden folders. */
  views: Bind[]
}

interface Surroundings {
  listening: Listening
  tmp: string
  isWritable(this: void, path: string): boolean
  isVisible(this: void, path: string): boolean
}

/** The mounts through which a sandbox reaches the granted sockets that exist when it starts. */
export async function openSockets(ask: Ask, wishes: readonly SocketWish[], around: Surroundings): Promise<OpenSockets> {
  const { listening, tmp, isWritable, isVisible } = around
  const found = await Promise.all(
    wishes.map(async (wish) =>
      (await findGrantedSockets(ask, wish, listening, isWritable)).map((match) => ({ ...match, ...wish })),
    ),
  )
  const views = found.flat().flatMap(({ real, place, singleAt }) => {
    const hiddenPlaces = [real, place].filter((path) => !isVisible(path)).map((path) => outsideTmp(path, tmp))
    return [...hiddenPlaces, ...(singleAt ? [singleAt] : [])].map((to): [string, Bind] => [to, { from: real, to }])
  })
  return { uncovered: found.flat().map(({ real }) => real), views: [...new Map(views).values()] }
}
