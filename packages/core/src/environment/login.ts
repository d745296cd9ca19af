import { EXPIRED, within } from '../deadline.ts'
import { call } from '../worker/bash.ts'
import type { Execution } from '../worker/execution.ts'
import { type Identity, parseEnvironment } from '../worker/identity.ts'
import type { Command } from '../worker/prelude.ts'
import { nonce } from '../worker/script.ts'
import type { Sink } from '../worker/slot.ts'

export interface LoginEnvironment {
  variables: ReadonlyMap<string, string>
  hasPnpm?: boolean
  /** Why `variables` is only WSL's base environment. */
  failure?: string
}

const CAPTURE_MS = 5000
const MAX_CAPTURE_BYTES = 4 * 1024 * 1024

/**
 * Asks the user's interactive login shell for its environment; the stock .bashrc does nothing for any other kind.
 * This runs the user's rc files, so `start` must give it exactly the access of the command that needs it.
 */
export async function captureLoginEnvironment(
  identity: Identity,
  start: (command: Command, sink: Sink) => Promise<Execution>,
): Promise<LoginEnvironment> {
  const shell = identity.environment.get('SHELL') ?? '/bin/bash'
  const fence = nonce()
  // Plain enough for bash, zsh and fish alike.
  const report = `/bin/echo ${fence}; /usr/bin/env -0; /bin/echo ${fence}; command -v pnpm`
  const chunks: Buffer[] = []
  let size = 0
  const execution = await start(
    { script: `builtin cd; ${call('exec', shell, '-l', '-i', '-c', report)}`, directory: '/' },
    (stream, bytes) => {
      if (stream === 'stdout' && (size += bytes.length) <= MAX_CAPTURE_BYTES) chunks.push(bytes)
    },
  )
  const exit = await within(CAPTURE_MS, execution.exited)
  const [, listing, after] = Buffer.concat(chunks).toString().split(`${fence}\n`)
  if (exit === EXPIRED || exit.leftovers > 0) await execution.stop()
  else if (exit.lost)
    throw new Error('WSL stopped while the login environment was read, so the command did not run. Try again.')

  if (listing && after !== undefined) {
    return { variables: parseEnvironment(listing.split('\0')), hasPnpm: after.includes('pnpm') }
  }
  const cause = exit === EXPIRED ? `did not finish starting in ${CAPTURE_MS / 1000} s` : 'ended before it ran a command'
  return { variables: identity.environment, failure: `the login shell ${shell} ${cause}` }
}
