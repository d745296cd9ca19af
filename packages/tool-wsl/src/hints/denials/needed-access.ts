// Finds the least access that would lift a denial. It suggests an `allow` entry only if that entry would be accepted.
import { posix } from 'node:path'
import { isWithin, parseAllowEntry, type PathFacts, SERVICES } from '@dsh-wsl/core'
import type { Case, Denial } from './case.ts'

export type NeededAccess = { cause: string } & (
  { access: 'allow'; entry: string } | { access: 'workspace-write' | 'root' | 'danger-full-access' }
)

/** A repository or an install prefix, whose programs write in several of its folders. */
const WRITTEN_AS_A_WHOLE = /^.*?\.git(?=\/)|^.+?(?=\/lib\/(?:node_modules|python\d[\d.]*)(?:\/|$))/
/** Under the home. In workspace-write, the programs that use these get private ones. */
const CACHES = /^\.(npm|cache|cargo|gradle|m2|nuget|bun|yarn|local\/share\/pnpm)(\/|$)|^go\/pkg\//
const MAKES_FOLDER = /mkdir|director(y|ies)\b|\bdir\b|^(clone|venv)$/i
const REMOVES = /\b(remove|rmdir|unlink|delete)\b/i

const shown = (path: string): string => JSON.stringify(path)

async function firstAccepted(entries: readonly string[], cause: string, { process }: Case): Promise<NeededAccess> {
  for (const entry of entries) {
    const proposing = async (): Promise<unknown> =>
      process.sandbox?.grants?.propose(parseAllowEntry(entry), process.loginPath)
    if (await proposing().catch(() => undefined)) return { cause, access: 'allow', entry }
  }
  return { cause, access: 'danger-full-access' }
}

/** The folders whose grant would let the write succeed, the best first. A grant makes a folder that is missing. */
function foldersFor(
  { real, existing, exists, kind }: PathFacts,
  line: string,
  { paths, steps, evidence }: Case,
): string[] {
  const whole = WRITTEN_AS_A_WHOLE.exec(real)?.[0]
  if (whole !== undefined) return [whole]
  if (exists) return [kind === 'folder' && !REMOVES.test(line) ? real : posix.dirname(real)]
  const [name = ''] = posix.relative(existing, real).split('/')
  const missing = posix.join(existing, name)
  if ([real, ...paths.written, ...paths.mentioned].some((path) => path.startsWith(`${missing}/`))) return [missing]
  const isFolder = [
    line.replace(/no such file or directory/i, ''),
    ...steps.flatMap(({ words }) => words.slice(1, 3)),
  ].some((text) => MAKES_FOLDER.test(text))
  if (!isFolder) return [existing]
  // ~/.config and its like belong to many programs.
  return existing.startsWith(`${evidence.home}/.`) ? [missing] : [existing, missing]
}

async function forGit(path: string, found: Case): Promise<NeededAccess> {
  const cause = `the git directory ${shown(path)} is read-only`
  const isInWorkspace = found.evidence.workspace !== undefined && isWithin(path, found.evidence.workspace)
  return isInWorkspace ? { cause, access: 'workspace-write' } : firstAccepted(['git'], cause, found)
}

async function forWrite(
  facts: PathFacts,
  line: string,
  found: Case,
  gitFolder: string | undefined,
): Promise<NeededAccess> {
  const { evidence, process, paths } = found
  const { real } = facts
  if (!facts.isWritable) return { cause: `${shown(facts.existing)} is not writable by the user`, access: 'root' }
  if (gitFolder !== undefined && isWithin(real, gitFolder)) return forGit(gitFolder, found)
  const cause = `${shown(real)} is read-only`
  if (process.sandbox?.grants !== undefined) return firstAccepted(foldersFor(facts, line, found), cause, found)
  const isCache = CACHES.test(posix.relative(evidence.home, real)) && !paths.mentioned.includes(real)
  const isInWorkspace = evidence.workspace !== undefined && isWithin(real, evidence.workspace)
  return { cause, access: isInWorkspace || isCache ? 'workspace-write' : 'danger-full-access' }
}

async function forSocket({ real, isWritable }: PathFacts, found: Case): Promise<NeededAccess> {
  if (!isWritable)
    return { cause: `the socket ${shown(real)} is hidden, and the user has no permission for it`, access: 'root' }
  const sockets = await Promise.all(SERVICES.map((service) => found.evidence.findClosedService(service)))
  const services = SERVICES.filter((_, at) => sockets[at] === real)
  return firstAccepted([...services, real], `the socket ${shown(real)} is hidden`, found)
}

export async function findNeededAccess(denials: readonly Denial[], found: Case): Promise<NeededAccess[]> {
  const gitFolder = denials.some(({ kind }) => kind === 'write') ? await found.evidence.findGitFolder() : undefined
  return Promise.all(
    denials.map(async (denial): Promise<NeededAccess> => {
      switch (denial.kind) {
        case 'write':
          return forWrite(denial.facts, denial.line, found, gitFolder)
        case 'git':
          return forGit(denial.path, found)
        case 'socket':
          return forSocket(denial.facts, found)
        case 'service':
          return firstAccepted([denial.service], `${denial.service} is hidden from this command`, found)
        case 'root':
          return { cause: denial.cause, access: 'root' }
        case 'unconfined':
          return { cause: denial.cause, access: 'danger-full-access' }
      }
    }),
  )
}
