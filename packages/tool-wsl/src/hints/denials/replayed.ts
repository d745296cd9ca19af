// An error that the command only printed, from its own text or from a log, is no denial.
import { call } from '@dsh-wsl/core'
import { PROBE_MS } from '../table.ts'
import type { Complaint } from '../text/complaints.ts'
import { absolute, expandHome } from '../text/paths.ts'
import { onlyReads, operandsOf, printsFiles, programOf, searches } from '../text/programs.ts'
import type { Case } from './case.ts'

/** What grep, diff and git log put before stored text. */
const LISTED = /^([^\s:]*[./][^\s:]*:\S|[^\s:]+:\d+[:-]|\d+[:-]|[<>+-])/

/** Drops the complaints that the script's text shows to be quoted or searched-for text. */
export function withoutQuoted({ complaints, steps }: Pick<Case, 'complaints' | 'steps'>, command: string): Complaint[] {
  const isReading = steps.every(onlyReads)
  const isSearching = steps.some(searches)
  const isOwnError = (line: string): boolean =>
    /2>&1|&>/.test(command) && steps.some((step) => line.startsWith(`${programOf(step)}: `))
  return complaints.filter(({ line, topic, stream }) => {
    if (command.includes(line)) return false
    if (isReading) return (topic === 'missing' || topic === 'connect') && (stream === 'stderr' || isOwnError(line))
    return stream === 'stderr' || !(isSearching && LISTED.test(line))
  })
}

/** Leaves out lines of the files that the script printed and did not write. It reads them with the command's access. */
export async function withoutLogged({ complaints, steps, paths, process, evidence }: Case): Promise<Complaint[]> {
  const files = steps
    .filter((step) => printsFiles(step) || searches(step))
    .flatMap(operandsOf)
    .flatMap((word) => paths.directories.flatMap((folder) => absolute(expandHome(word, evidence.home), folder) ?? []))
    .filter((file) => !paths.written.includes(file))
  const patterns = complaints.flatMap(({ line, stream }) =>
    stream === 'stdout' && !line.includes('\0') ? ['-e', line] : [],
  )
  if (files.length === 0 || patterns.length === 0) return complaints
  // Bash picks the regular files, since BusyBox's grep cannot skip the others.
  const search = [
    call('for', 'file', 'in', ...files.slice(0, 8)),
    'do [[ -f $file ]] && set -- "$@" "$file"; done',
    `${call('command', 'grep', '-ahosF', '-m', '99', ...patterns)} "$@"`,
  ].join('; ')
  const logged = (await process.probe(search, PROBE_MS).catch(() => '')).split('\n')
  return complaints.filter(({ line, stream }) => stream === 'stderr' || !logged.includes(line))
}
