// Sockets, files and programs that the user has, and this command cannot see.
import { posix } from 'node:path'
import { type PathFacts, quote } from '@dsh-wsl/core'
import { PROBE_MS } from '../table.ts'
import { absolute, pathsInMessage } from '../text/paths.ts'
import { type Case, type Denial, inspect } from './case.ts'

const NOT_FOUND = /(?:^|: )([\w.+-]+)(?:: command not found|: not found|[:：] ?未找到命令)$/
const DOCKER_PROGRAMS = /\/docker-desktop\/cli-tools\//

/** The paths at which a program that was not found may be a link into a hidden folder. */
async function programPlaces({ complaints, process, hasFailed, findWindowsProgram }: Case): Promise<string[]> {
  const names = complaints.flatMap(({ line }) => NOT_FOUND.exec(line)?.[1] ?? [])
  const fromWindows = hasFailed ? await findWindowsProgram() : undefined
  const folders = ['/usr/bin', '/usr/local/bin'].filter((folder) => process.loginPath?.split(':').includes(folder))
  return [...names, ...(fromWindows ? [posix.basename(fromWindows)] : [])].flatMap((name) =>
    folders.map((folder) => `${folder}/${name}`),
  )
}

function namedPaths({ complaints, paths, evidence, hasFailed }: Case): string[] {
  const directory = paths.directories.at(-1) ?? '/'
  const mayBeHidden = (path: string): boolean => evidence.isHidden(path) || paths.executed.includes(path)
  return complaints.flatMap(({ line, topic }) => {
    if (topic !== 'connect' && topic !== 'missing') return []
    const named = pathsInMessage(line).flatMap((path) => (path.includes('/') && absolute(path, directory)) || [])
    if (topic === 'missing') return named.filter(mayBeHidden)
    return named.length > 0 || !hasFailed ? named : paths.mentioned
  })
}

function denialFor(path: string, facts: PathFacts): Denial {
  if (facts.kind === 'socket') return { kind: 'socket', facts }
  if (DOCKER_PROGRAMS.test(facts.real)) return { kind: 'service', service: 'docker' }
  return { kind: 'unconfined', cause: `${JSON.stringify(path)} exists, but is hidden from confined commands` }
}

export async function findHiddenDenials(found: Case): Promise<Denial[]> {
  const { evidence, process } = found
  const known = await inspect(found, [...namedPaths(found), ...(await programPlaces(found))])
  const outside = [...known].filter(
    ([, facts]) => facts.exists && (facts.kind === 'socket' ? facts.isListening : evidence.isHidden(facts.real)),
  )
  if (outside.length === 0) return []
  // The sandbox may have a file of its own there, or a grant.
  const tests = outside.map(([path, { kind }]) => `[[ ${kind === 'socket' ? '-S' : '-e'} ${quote(path)} ]]; echo $?`)
  const statuses = (await process.probe(tests.join('\n'), PROBE_MS)).split('\n')
  return outside.flatMap(([path, facts], at) => (statuses[at] === '1' ? [denialFor(path, facts)] : []))
}
