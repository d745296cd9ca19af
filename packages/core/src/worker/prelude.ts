import { call, quote, sized } from './bash.ts'

export interface Command {
  script: string
  /** An absolute Linux path. */
  directory: string
  /** Exported on top of the recipe's environment. */
  variables?: Readonly<Record<string, string>> | undefined
  stdin?: string | undefined
  /** Its stdin stays open, for `pour` to write to. */
  interactive?: boolean
  /** The command runs only while the rc files have this fingerprint. */
  rcFingerprint?: string | undefined
}

/** Below a pipe's 64 KiB, so that the worker's write cannot block. */
const MAX_FED_BYTES = 60_000

export function exportAll(variables: Iterable<readonly [string, string]>): string {
  const assignments = Array.from(variables, ([name, value]) => quote(`${name}=${value}`))
  return assignments.length === 0 ? ':' : `builtin export -- ${assignments.join(' ')}`
}

/** The spare's only function, which prints a marker. The prelude removes it. */
const SAY = 'dsh_wsl_say'

/** The request that starts a spare shell (boot.sh). `printArgument` prints the marker that `$1` names. */
export function prepareRequest(id: string, printArgument: string): string {
  return call('prepare', id, `${SAY}() { ${printArgument}; }; `)
}

export function recipeRequest({ setup, supervisor }: { setup: string; supervisor: string }): string {
  return `${call('use_recipe', `${setup}\n${SAY} ready`)} ${supervisor}`
}

/** The request that hands a command to the spare shell, and the bytes that follow it. */
export function runRequest(command: Command, guard?: string): [request: string, payload: string] {
  const { script, directory, variables = {}, stdin, interactive, rcFingerprint } = command
  const refuse = (verdict: string): string => `{ ${SAY} ${verdict}; exit; }`
  const steps = [
    `builtin cd -- ${quote(directory)} || ${refuse('no-directory')}`,
    guard && `${guard} || ${refuse('stale-mounts')}`,
    exportAll(Object.entries(variables)),
    // The worker looks at the rc files while the steps above run.
    'builtin read -r',
    rcFingerprint !== undefined && `[[ $REPLY == ${quote(rcFingerprint)} ]] || ${refuse('stale-environment')}`,
    `LC_ALL=C builtin read -r -N ${Buffer.byteLength(script)} BASH_EXECUTION_STRING || exit`,
    !stdin && !interactive && 'exec </dev/null',
    `${SAY} started; builtin unset REPLY OLDPWD ${SAY}; SECONDS=0`,
  ]
  const prelude = sized(steps.filter(Boolean).join('; '))
  const input = script + (stdin ?? '')
  const size = Buffer.byteLength(input)
  const transfer = size > MAX_FED_BYTES || stdin?.includes('\0') ? 'pour' : 'feed'
  const request = `feed ${Buffer.byteLength(prelude)}; feed_rc_fingerprint; ${transfer} ${size}`
  return [interactive ? request : `${request}; seal`, prelude + input]
}
