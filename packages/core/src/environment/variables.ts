import { quote } from '../worker/bash.ts'
import { exportAll } from '../worker/prelude.ts'

/** A model reads the output, as plain text. */
export const PLAIN_OUTPUT: Readonly<Record<string, string>> = { TERM: 'dumb', PAGER: 'cat', GIT_PAGER: 'cat' }

/** Without a terminal nobody can answer an editor or a password prompt, so they must not wait. */
export const UNATTENDED: Readonly<Record<string, string>> = {
  NO_COLOR: '1',
  EDITOR: 'false',
  VISUAL: 'false',
  GIT_EDITOR: 'false',
  GIT_TERMINAL_PROMPT: '0',
  // With WSLg's display, ssh would open a password window.
  SSH_ASKPASS_REQUIRE: 'never',
}

/** These describe the shell or the launch that the environment was captured in. */
const NOT_CARRIED =
  /^(_|PWD|OLDPWD|SHLVL|PS[0-4]|PROMPT_COMMAND|TMOUT|IFS|REPLY|SHELLOPTS|BASHOPTS|BASH_XTRACEFD|E?UID|PPID|GPG_TTY|WSL_INTEROP|DSH_WSL_WORKER)$/
const VARIABLE = /^[A-Za-z_]\w*$/
const EXPORTED_FUNCTION = /^BASH_FUNC_([\w:.-]+)%%$/

/** Bash that gives a fresh shell this environment. */
export function applyEnvironment(environment: ReadonlyMap<string, string>): string {
  const entries = [...environment]
  const functions = entries.flatMap(([key, body]) => {
    const name = EXPORTED_FUNCTION.exec(key)?.[1]
    return name === undefined ? [] : `builtin eval -- ${quote(`${name} ${body}`)} && builtin export -f -- ${name}`
  })
  return [exportAll(entries.filter(([name]) => VARIABLE.test(name) && !NOT_CARRIED.test(name))), ...functions].join(
    '\n',
  )
}
