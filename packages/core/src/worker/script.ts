import { randomBytes } from 'node:crypto'
import { RC_PATTERNS } from '../environment/rc-files.ts'
import rcWatch from '../environment/rc-watch.sh'
import init from '../sandbox/init.sh'
import sandbox from '../sandbox/sandbox.sh'
import { codeLines, oneLine, quote } from './bash.ts'
import boot from './boot.sh'
import supervisor from './supervisor.sh'
import worker from './worker.sh'

/** All that crosses on the command line. The script follows on stdin. */
export const BOOTSTRAP: readonly string[] = [
  '--cd',
  '/',
  '--exec',
  '/bin/bash',
  '--noprofile',
  '--norc',
  '-c',
  'read -r && LC_ALL=C read -r -N "$REPLY" && eval "$REPLY"',
]

export interface Nonces {
  /** Opens every marker. */
  prefix: string
  /** Signs the worker's own markers. No command learns it from inside a sandbox. */
  secret: string
  /** Marks the commands' processes through their environment. */
  tag: string
}

export const nonce = (): string => randomBytes(12).toString('hex')

export function workerScript({ prefix, secret, tag }: Nonces): string {
  return [
    `prefix=${prefix} secret=${secret} tag=${tag}`,
    `boot=${quote(oneLine(boot))} init=${quote(codeLines(init).join('\n'))}`,
    `rc_patterns=(${RC_PATTERNS.map(quote).join(' ')})`,
    ...[supervisor, rcWatch, sandbox, worker].flatMap(codeLines),
    'main',
  ].join('\n')
}
