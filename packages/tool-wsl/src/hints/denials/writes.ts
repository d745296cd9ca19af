// Writes that failed because a path is read-only for this command.
import { isWithin, type PathFacts } from '@dsh-wsl/core'
import { type Complaint, READ_ONLY_ERROR, UNWRITABLE, WRITE_VERB } from '../text/complaints.ts'
import { absolute, pathsInMessage } from '../text/paths.ts'
import { programOf, writesGitFolder } from '../text/programs.ts'
import { type Case, type Denial, inspect } from './case.ts'

/** A program's own path before its message, or a script's before a line number. */
const SPEAKER = /^\/[^\s:]*s?bin\/[^\s:]+: |^[^\s:]+: (line )?\d+: /
const MAX_DIRECTORIES = 3
const MAX_SUSPECTS = 8

interface Suspects {
  complaint: Complaint
  /** The likeliest first. */
  paths: string[]
  /** The line itself gives an absolute path. */
  isExplicit: boolean
}

function pathsIn(line: string, { paths }: Case): { explicit: string[]; relative: string[] } {
  const named = pathsInMessage(line.replace(SPEAKER, ''))
  const resolve = (words: string[]): string[] =>
    paths.directories
      .slice(-MAX_DIRECTORIES)
      .toReversed()
      .flatMap((folder) => words.flatMap((word) => absolute(word, folder) ?? []))
      .filter((path) => !paths.executed.includes(path))
  // Of a source and a destination, the destination comes last.
  const lastFirst = named.toReversed()
  return {
    explicit: resolve(lastFirst.filter((path) => path.startsWith('/'))),
    relative: resolve(lastFirst.filter((path) => !path.startsWith('/'))),
  }
}

/** The paths that a complaint may be about. The vaguer the message, the fewer paths are taken from the script. */
function suspectsOf(complaint: Complaint, found: Case, inErrors: readonly string[]): Suspects {
  const { line, topic } = complaint
  const { written, mentioned, directories } = found.paths
  const { explicit, relative } = pathsIn(line, found)
  const suspects = (paths: string[]): Suspects => ({ complaint, paths, isExplicit: explicit.length > 0 })
  const isAboutWriting = topic === 'read-only' || topic === 'write' || topic === 'permission'
  if (!isAboutWriting) return suspects([])
  if (explicit.length > 0 || /\s\/(proc|sys|dev)\//.test(line.replace(/['"‘]/g, ' ')))
    return { complaint, paths: explicit, isExplicit: true }
  if (topic === 'read-only') {
    const elsewhere = [...written, ...mentioned.toReversed(), ...directories.toReversed()]
    return suspects(READ_ONLY_ERROR.test(line) ? [...relative, ...elsewhere] : [])
  }
  if (topic === 'permission') return suspects(written)
  return suspects(
    complaint.stream === 'stderr' || /^(error|fatal)/i.test(line)
      ? [...written, ...inErrors, ...mentioned.toReversed()]
      : [],
  )
}

function isDenied(
  { complaint: { line, topic }, isExplicit }: Suspects,
  path: string,
  facts: PathFacts,
  found: Case,
): boolean {
  if (found.evidence.isWritable(facts.real) || facts.isOnReadOnlyMount || facts.kind === 'socket') return false
  const isWritten = found.paths.written.includes(path)
  const needsRoot = !facts.isWritable && !facts.isOwn
  if (!facts.isWritable && !needsRoot) return false
  if (needsRoot && !isExplicit && !isWritten) return topic === 'read-only' && found.paths.directories.includes(path)
  // A file that the script merely mentions is likelier its input.
  if (topic === 'write' && !isExplicit && !isWritten && facts.kind === 'file') return UNWRITABLE.test(line)
  if (topic !== 'permission') return true
  // Otherwise it was a read that failed, as it would have outside.
  return isWritten || WRITE_VERB.test(line) || (needsRoot && facts.isReadable)
}

/** The paths that the script certainly writes, if it failed silently or names them in a message that we do not know. */
function unexplained({ steps, paths, complaints, hasFailed, isSilent, stderr }: Case): Suspects[] {
  const isAlone = steps.filter((step) => programOf(step) !== 'cd').length === 1
  if (!hasFailed || complaints.length > 0) return []
  const written =
    isSilent && isAlone && steps.every(({ outputs }) => outputs.length === 0)
      ? paths.written
      : paths.written.filter((path) => stderr.includes(path))
  return [{ complaint: { line: '', topic: 'write', stream: 'stderr' }, paths: written, isExplicit: false }]
}

/** git does not always name the file that it could not write, and `git stash` says nothing at all. */
async function findGitDenial({ steps, paths, complaints, evidence, hasFailed, isSilent }: Case): Promise<Denial[]> {
  const isSuspect = isSilent
    ? hasFailed && steps.slice(-1).some(writesGitFolder)
    : steps.some(writesGitFolder) && complaints.some(({ topic }) => topic === 'write' || topic === 'read-only')
  if (!isSuspect || !paths.directories.every((folder) => isWithin(folder, evidence.workspace ?? '/'))) return []
  const path = await evidence.findGitFolder()
  return path === undefined || evidence.isWritable(path) ? [] : [{ kind: 'git', path }]
}

export async function findWriteDenials(found: Case): Promise<Denial[]> {
  const { evidence, complaints, hasFailed } = found
  const inErrors = complaints.flatMap(({ line, topic }) => (topic === 'other' ? pathsIn(line, found).explicit : []))
  const all = [...complaints.map((complaint) => suspectsOf(complaint, found, inErrors)), ...unexplained(found)].map(
    (suspects) => {
      // Only after EROFS are writable paths checked too, since they may be links to a read-only place.
      const mayBeLink = suspects.complaint.topic === 'read-only'
      return { ...suspects, paths: suspects.paths.filter((path) => mayBeLink || !evidence.isWritable(path)) }
    },
  )
  const toAsk = (path: string): string => evidence.inPrivateTmp(path) ?? path
  const known = await inspect(
    found,
    all.flatMap(({ paths }) => paths.slice(0, MAX_SUSPECTS).map(toAsk)),
  )
  const tmp = evidence.inPrivateTmp('/tmp')
  const denials = all.flatMap((suspects): Denial[] => {
    for (const path of suspects.paths) {
      const facts = known.get(toAsk(path))
      if (facts === undefined || (tmp !== undefined && isWithin(facts.real, tmp))) continue
      if (isDenied(suspects, path, facts, found)) return [{ kind: 'write', facts, line: suspects.complaint.line }]
    }
    return []
  })
  if (denials.length === 0) denials.push(...(await findGitDenial(found)))
  const isUnplaced = ({ complaint: { line, stream }, isExplicit }: Suspects): boolean =>
    !isExplicit && stream === 'stderr' && READ_ONLY_ERROR.test(line)
  return denials.length === 0 && hasFailed && all.some(isUnplaced)
    ? [
        {
          kind: 'unconfined',
          cause: 'a write went outside the writable folders, to a path that the output does not give',
        },
      ]
    : denials
}
