import { randomUUID } from 'node:crypto'
import { posix } from 'node:path'
import { abortable } from '../common/deadline.ts'
import { assign, call } from '../protocol/bash.ts'
import { isShortText, type Present, versionOfText } from '../protocol/file-questions.ts'
import type { Identity } from '../protocol/identity.ts'
import type { FileAccess, FileCommands } from './commands.ts'
import { type Change, confirmChange, outcomeOf } from './outcome.ts'
import { mayChange, toCommandPath } from './scopes.ts'

/** How the file must still be when it is changed. `undefined` accepts any file, and none. */
type Expected = Present | 'absent' | undefined

export interface Replacement {
  /** A real path. */
  path: string
  bytes: Buffer
  expected: Expected
  /** Without it, the file keeps its mode, or gets that of any new one. */
  mode?: number | undefined
}

class Denied extends Error {}

/** Changes files atomically, inside the sandbox where there is one. */
export class FileWriter {
  readonly #commands: FileCommands
  readonly #identity: () => Promise<Identity>
  /** Temporary files that a write may have left behind, if the distro stopped in the middle of it. */
  readonly #strays: { path: string; access: FileAccess }[] = []

  constructor(commands: FileCommands, identity: () => Promise<Identity>) {
    this.#commands = commands
    this.#identity = identity
  }

  /** The real paths of the folders in which files may change. */
  async writable({ policy, signal }: FileAccess): Promise<readonly string[]> {
    return (await abortable(signal, this.#commands.scopes.for(policy))).writable
  }

  async replace(access: FileAccess, replacement: Replacement): Promise<Change> {
    const { path, bytes, mode } = replacement
    const { policy, own, signal } = access
    const { uid } = await abortable(signal, this.#identity())
    const temporary = `.dsh-wsl-${randomUUID()}.tmp`
    const isShort = isShortText(bytes)
    const change = await this.#run(access, 'replace_file', replacement, {
      temporary,
      size: String(bytes.length),
      mode: mode?.toString(8) ?? '',
      // In a sandbox root cannot chown a file, so replacing it could lock its owner out.
      needs_owner: uid === 0 && policy !== undefined ? 'yes' : '',
      wants_stamp: isShort ? '' : 'yes',
    })
    if (change.outcome === 'unknown') {
      this.#strays.push({ path: posix.join(posix.dirname(path), temporary), access: { policy, own } })
    }
    return change.outcome === 'succeeded' && isShort ? { ...change, version: versionOfText(bytes) } : change
  }

  remove(access: FileAccess, path: string, expected?: Present): Promise<Change> {
    return this.#run(access, 'remove_file', { path, expected, bytes: Buffer.alloc(0) })
  }

  /** Call this once the distro is in use again. Right after the loss, it would boot one that the user has just stopped. */
  async removeStrays(): Promise<void> {
    for (const { path, access } of this.#strays.splice(0)) await this.remove(access, path).catch(() => {})
  }

  async #run(
    access: FileAccess,
    action: string,
    { path, bytes, expected }: Replacement,
    variables = {},
  ): Promise<Change> {
    const settings = assign({
      ...variables,
      expected: typeof expected === 'object' ? (expected.stamp ?? 'text') : (expected ?? ''),
    })
    const process = await this.#commands
      .spawn(access, (scope) => {
        if (!mayChange(scope.writable, path)) throw new Denied()
        return { script: `${settings}\n${call(action, toCommandPath(scope, path))}`, directory: '/', hasStdin: true }
      })
      .catch((error: unknown) => {
        if (!(error instanceof Denied)) throw error
      })
    if (process === undefined) return { outcome: 'denied' }
    confirmChange(
      process,
      bytes,
      typeof expected === 'object' && expected.stamp === undefined ? expected.bytes : undefined,
    )
    return outcomeOf(process, access.signal)
  }
}
