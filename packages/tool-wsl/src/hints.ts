import type { ConfinedMode } from '@dsh-wsl/host'

/** What is known of a command that failed. */
export interface Failure {
  /** Both streams, since `2>&1` is everywhere. */
  output: string
  confinedTo: ConfinedMode | undefined
}

/** EROFS as C libraries, Node and a Chinese locale word it. */
const READ_ONLY = /read-only file system|\bEROFS\b|只读文件系统/i

export function wasDenied({ output, confinedTo }: Failure): boolean {
  return confinedTo !== undefined && READ_ONLY.test(output)
}

/** Each gives its line only on evidence. */
const HINTS: readonly ((failure: Failure) => string | false | undefined)[] = [
  ({ output, confinedTo }) =>
    confinedTo &&
    /WSL \(\d+[^)]*\) ERROR: \w+:\d+: (socket|connect) failed/.test(output) &&
    'a Windows program cannot start in the sandbox. Use its Linux counterpart, or run it from the Windows shell tool',
]

export function hintsFor(failure: Failure): string[] {
  const [first] = HINTS.flatMap((hint) => hint(failure) || [])
  return first === undefined ? [] : [`[hint: ${first}]`]
}
