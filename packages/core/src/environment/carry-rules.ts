// Which of the login shell's definitions reach a command.
import type { BashState, Report } from './report.ts'
import { exportedFunctionName } from './variables.ts'
import { VERSION_MANAGERS } from './version-managers.ts'

/** Variables that bash keeps itself, or that change how it and its builtins behave. */
const SHELL_VARIABLE = new RegExp(
  `^(${[
    'BASH.* COMP_.* COMPREPLY READLINE_.* HIST(CMD|CONTROL|FILE|FILESIZE|IGNORE|SIZE|TIMEFORMAT) histchars',
    'PS[0-4] PROMPT_COMMAND PROMPT_DIRTRIM MAIL(CHECK|PATH)? COLUMNS LINES INPUTRC IGNOREEOF TMOUT auto_resume',
    'CDPATH GLOBIGNORE GLOBSORT EXECIGNORE FIGNORE FUNCNEST POSIXLY_CORRECT TIMEFORMAT IFS LANG LC_.* TZ TMPDIR',
    '_ DIRSTACK FUNCNAME GROUPS PIPESTATUS OLDPWD OPTARG REPLY dsh_wsl_.*',
  ]
    .join(' ')
    .replaceAll(' ', '|')})$`,
)

/** A definition that shadows a system program is dropped, except a version manager's: that has to run as a function. */
function staysBehind(name: string, { systemNames }: Report): boolean {
  return name === 'command_not_found_handle' || (systemNames.has(name) && !VERSION_MANAGERS.has(name))
}

function only(entries: ReadonlyMap<string, string>, keeps: (name: string) => boolean): Map<string, string> {
  return new Map([...entries].filter(([name]) => keeps(name)))
}

export function carriedEnvironment(report: Report): Map<string, string> {
  return only(report.environment, (key) => !staysBehind(exportedFunctionName(key) ?? '', report))
}

export function carriedState(bash: BashState, report: Report): BashState {
  const isCarried = (name: string): boolean => !staysBehind(name, report)
  return {
    ...bash,
    aliases: only(bash.aliases, isCarried),
    functions: only(bash.functions, isCarried),
    variables: only(bash.variables, (name) => !SHELL_VARIABLE.test(name) && !report.environment.has(name)),
  }
}
