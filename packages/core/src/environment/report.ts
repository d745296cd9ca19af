// What the user's login shell is asked to print, and how to parse it. A random line, the fence, ends each section.
import { posix } from 'node:path'
import { codeLines } from '../protocol/bash.ts'
import { parseEnvironment } from '../protocol/identity.ts'
import bashReport from './report.sh'

/** Each text is as bash prints it: an alias's value, or the output of `declare -f` or `declare -p`. */
export interface BashState {
  aliases: ReadonlyMap<string, string>
  functions: ReadonlyMap<string, string>
  variables: ReadonlyMap<string, string>
  hasExtglob: boolean
}

export interface Report {
  environment: Map<string, string>
  hasPnpm: boolean
  /** How to call direnv, if the user has it. */
  direnv: string | undefined
  /** The names of the shell's functions and aliases. */
  names: string[]
  /** Builtins, keywords, and those of `names` that are also programs of the system. */
  systemNames: ReadonlySet<string>
  /** Absent for another shell, and for a report that was cut short by its limits of time and size. */
  bash: BashState | undefined
}

const LIST_NAMES: ReadonlyMap<string, string> = new Map([
  ['zsh', 'builtin print -rl -- ${(k)functions} ${(k)aliases}'],
  ['fish', 'builtin functions --names'],
])

export function reportScript(shell: string, fence: string): string {
  const endSection = `/bin/echo ${fence}`
  // Plain enough for bash, zsh and fish alike.
  const common = ['/usr/bin/env -0', 'command -v pnpm', 'command -v direnv'].reduce(
    (script, section) => `${script}; ${section}; ${endSection}`,
    endSection,
  )
  const kind = /^[a-z]*/.exec(posix.basename(shell))?.[0] ?? ''
  if (kind === 'bash') {
    // An rc file's options could end the report early, and its traps could print into it.
    // Bash before 5.2 prints this script among its variables with raw line breaks, so no line may end in the fence.
    return [
      `\\builtin trap - DEBUG ERR; \\builtin set +eu; ${common}; dsh_wsl_fence=${fence};`,
      ...codeLines(bashReport),
    ].join('\n')
  }
  return LIST_NAMES.has(kind) ? `${common}; ${LIST_NAMES.get(kind)}; ${endSection}` : common
}

function parseBashState(records: string): BashState {
  const fields = records.split('\0')
  const ofKind = (kind: string): Map<string, string> => {
    const found = new Map<string, string>()
    for (let at = 1; at + 2 < fields.length; at += 3) {
      if (fields[at] === kind) found.set(fields[at + 1] ?? '', fields[at + 2] ?? '')
    }
    return found
  }
  return {
    aliases: ofKind('alias'),
    functions: ofKind('function'),
    variables: ofKind('variable'),
    hasExtglob: ofKind('option').has('extglob'),
  }
}

function lines(section = ''): string[] {
  return section.split('\n').filter(Boolean)
}

/** `undefined` if the output lacks the whole environment. Of the later sections, only complete ones count. */
export function parseReport(output: string, fence: string): Report | undefined {
  const [listing, pnpm, direnv, names, systemNames, records] = output.split(`${fence}\n`).slice(1, -1)
  if (!listing) return undefined
  return {
    environment: parseEnvironment(listing.split('\0')),
    hasPnpm: pnpm?.includes('pnpm') ?? false,
    // For an alias or a function, `command -v` gives no path.
    direnv: direnv?.includes('direnv') ? (/^\/.*/m.exec(direnv)?.[0] ?? 'direnv') : undefined,
    names: lines(names),
    systemNames: new Set(lines(systemNames)),
    bash: records === undefined ? undefined : parseBashState(records),
  }
}
