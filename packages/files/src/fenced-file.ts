import { constants } from 'node:buffer'
import { type FsError, FsVersion, type FsWriteIntent } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import { abortable, mayChange, type Change, type Distro, type FileAccess, type Look, type Present } from '@dsh-wsl/core'
import { blockedPath, cannot, notObserved, notRegular, stale, systemError } from './errors.ts'
import type { Locator } from './locator.ts'
import type { Expected, Provider } from './provider.ts'
import type { ServedFile } from './targets.ts'
import { type Editable, forEditing } from './text.ts'

/** What a change was called with. */
export interface ChangeContext {
  stock: Provider
  signal: AbortSignal | undefined
  policy: SandboxExecutionPolicy | undefined
}

/** An edit holds the whole file as one string. */
export const MAX_EDIT_BYTES: number = constants.MAX_STRING_LENGTH

/**
 * Without a sandbox, the host's tools cannot offer escalation or explain a denial, so they get a plain permission
 * error.
 */
function denied(file: ServedFile, { stock }: ChangeContext, mode: string | undefined): FsError {
  const code = stock.sandboxMode === undefined ? 'FS_PERMISSION_DENIED' : 'FS_SANDBOX_DENIED'
  return cannot('write', file, `file access denied under ${mode} mode`, code)
}

/** A snapshot of a file that has passed the fence: the check that this call may write to its path. */
export class FencedFile {
  readonly existing: Present | undefined
  readonly #file: ServedFile
  readonly #context: ChangeContext
  readonly #distro: Distro
  readonly #access: FileAccess
  readonly #real: string

  /** The fence is checked on the real path as it is now, and again by the command that makes the change. */
  static async open(locator: Locator, file: ServedFile, context: ChangeContext, maxBytes: number): Promise<FencedFile> {
    const { signal, policy } = context
    if (policy?.mode === 'read-only') throw denied(file, context, policy.mode)
    const distro = await abortable(signal, locator.distro(file.distro))
    const access = await locator.access(distro, signal, policy)
    const look =
      locator.justSeen.find(file.targetKey, maxBytes) ?? (await distro.files.reader.look(file.path, maxBytes, signal))
    const writable = await distro.files.writer.writable(access)
    if (!mayChange(writable, look.real)) throw denied(file, context, access.policy?.mode)
    if ('absence' in look && look.absence !== 'missing') throw blockedPath(file, look.absence)
    return new FencedFile(file, context, distro, access, look)
  }

  private constructor(file: ServedFile, context: ChangeContext, distro: Distro, access: FileAccess, look: Look) {
    this.existing = 'type' in look ? look : undefined
    this.#file = file
    this.#context = context
    this.#distro = distro
    this.#access = access
    this.#real = look.real
  }

  /** For an edit, a patch, a removal or the source of a move. */
  requireVersion(verb: string, expected: Expected): Present {
    const { existing } = this
    if (existing !== undefined && existing.type !== 'file') throw notRegular(verb, this.#file)
    if (existing === undefined || (expected && expected.version !== existing.version)) throw stale(verb, this.#file)
    return existing
  }

  requireIntent(intent: FsWriteIntent | undefined): void {
    const { existing } = this
    if (existing !== undefined && existing.type !== 'file') throw notRegular('write', this.#file)
    if (intent?.kind === 'createIfAbsent' && existing !== undefined) throw notObserved(this.#file)
    if (intent?.kind !== 'replaceIfVersion') return
    if (existing === undefined) throw cannot('write', this.#file, 'file no longer exists', 'FS_STALE_VERSION')
    if (existing.version !== intent.version) throw stale('write', this.#file)
  }

  textAt(verb: string, expected: Expected): Editable {
    const { bytes, failure, size } = this.requireVersion(verb, expected)
    if (failure !== undefined) throw systemError(verb, this.#file, failure)
    if (bytes === undefined) {
      throw cannot(verb, this.#file, `${size} bytes exceeds the ${MAX_EDIT_BYTES}-byte limit`, 'FS_TOO_LARGE')
    }
    // Saving a part of the file would lose the rest.
    if (bytes.length !== size) throw stale(verb, this.#file)
    return forEditing(bytes, verb, this.#file)
  }

  async mode(): Promise<number | undefined> {
    const look = await this.#distro.files.reader.lookWithoutReading(this.#real)
    return 'mode' in look ? look.mode : undefined
  }

  /** With `isGuarded`, it fails if another process has changed or made the file since it was opened. */
  async replace(verb: string, bytes: Buffer, isGuarded: boolean, mode?: number): Promise<FsVersion> {
    const expected = isGuarded ? (this.existing ?? 'absent') : undefined
    const change = await this.#distro.files.writer.replace(this.#access, { path: this.#real, bytes, expected, mode })
    return FsVersion(this.#versionAfter(verb, change))
  }

  /** `isCancellable` is false for the second half of a move. */
  async remove(isCancellable = true): Promise<void> {
    const access = isCancellable ? this.#access : { ...this.#access, signal: undefined }
    this.#versionAfter('delete', await this.#distro.files.writer.remove(access, this.#real, this.existing))
  }

  #versionAfter(verb: string, change: Change): string {
    const file = this.#file
    switch (change.outcome) {
      case 'succeeded':
        return change.version
      case 'failed':
        throw systemError(verb, file, change.reason)
      case 'denied':
        throw denied(file, this.#context, this.#access.policy?.mode)
      case 'stale':
        throw this.existing === undefined ? notObserved(file) : stale(verb, file)
      case 'unknown': {
        const cause = this.#access.signal?.aborted ? 'the call was cancelled midway' : 'the link to WSL was lost'
        const reason = `${cause}, so the outcome is unknown. The file is whole, either old or new: read it before you try again.`
        throw cannot(verb, file, reason, 'FS_IO_ERROR')
      }
    }
  }
}
