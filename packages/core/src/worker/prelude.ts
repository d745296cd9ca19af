import { quote, sized } from './bash.ts'

export interface Command {
  script: string
  /** An absolute Linux path. */
  directory: string
  /** Exported on top of the recipe's environment. */
  variables?: Readonly<Record<string, string>> | undefined
  stdin?: string | undefined
  /** The command runs only while the rc files have this fingerprint. */
  rcFingerprint?: string | undefined
}

/** Below a pipe's 64 KiB, so that the worker's write cannot block. */
const MAX_FED_BYTES = 60_000

export function exportAll(variables: Iterable<readonly [string, string]>): string {
  const assignments = Array.from(variables, ([name, value]) => quote(`${name}=${value}`))
  return assignments.length === 0 ? ':' : `builtin export -- ${assignments.join(' ')}`
}

/** The request that hands a command to the spare shell (boot.sh), and the bytes that follow it. */
export function runRequest(command: Command, print: (verdict: string) => string): [request: string, payload: string] {
  const { script, directory, variables = {}, stdin, rcFingerprint } = command
  const refuse = (verdict: string): string => `{ ${print(verdict)}; exit; }`
  const prelude = [
    `LC_ALL=C builtin read -r -N ${Buffer.byteLength(script)} BASH_EXECUTION_STRING || exit`,
    `builtin cd -- ${quote(directory)} || ${refuse('no-directory')}`,
    exportAll(Object.entries(variables)),
    ...(stdin ? [] : ['exec </dev/null']),
    'builtin unset REPLY OLDPWD; SECONDS=0',
    print('started'),
    // `bash -c` would have read this file.
    'if [[ -f ${BASH_ENV-} ]]; then . "$BASH_ENV"; :; fi',
  ]
  if (rcFingerprint !== undefined) {
    prelude.unshift(`[[ $BASH_EXECUTION_STRING == ${quote(rcFingerprint)} ]] || ${refuse('stale-environment')}`)
  }
  const payload = sized(prelude.join('\n')) + script + (stdin ?? '')
  const size = Buffer.byteLength(payload)
  const transfer = size > MAX_FED_BYTES || stdin?.includes('\0') ? 'pour' : 'feed'
  return [`feed_rc_fingerprint; ${transfer} ${size}; seal`, payload]
}
