import {
  FsError,
  type FsEditOutcome,
  type FsErrorCode,
  type FsWriteIntent,
  type FsWriteOutcome,
} from '@deepseek-ai/dsh-fs'
import { asFsError } from './errors.ts'
import { type ChangeContext, FencedFile, MAX_EDIT_BYTES } from './fenced-file.ts'
import { KeyQueue } from './key-queue.ts'
import type { Locator } from './locator.ts'
import type { Expected, MoveOptions, MoveOutcome, WriteBytesOutcome } from './provider.ts'
import type { ServedFile } from './targets.ts'
import { applyPatch, diffBasis, withLf } from './text.ts'

const diffLimit = ({ stock }: ChangeContext): number => stock.config.diffBasisMaxBytes

/** The provider's methods that change a file. None of them ever falls back to the share. */
export class Changes {
  readonly #locator: Locator
  readonly #queue = new KeyQueue()

  constructor(locator: Locator) {
    this.#locator = locator
  }

  async write(
    file: ServedFile,
    content: string,
    intent: FsWriteIntent | undefined,
    context: ChangeContext,
  ): Promise<FsWriteOutcome> {
    const bytes = Buffer.from(content)
    const basisLimit = bytes.length < diffLimit(context) ? diffLimit(context) : 0
    const { earlier, ...outcome } = await this.#replace(file, bytes, intent, context, basisLimit)
    return { ...outcome, before: diffBasis(earlier, basisLimit), after: withLf(content) }
  }

  async writeBytes(
    file: ServedFile,
    bytes: Buffer,
    intent: FsWriteIntent | undefined,
    context: ChangeContext,
  ): Promise<WriteBytesOutcome> {
    const { operation, version } = await this.#replace(file, bytes, intent, context, 0)
    return { operation, version }
  }

  /** `revise` gets and gives text with LF line ends. */
  revise(
    verb: 'edit' | 'patch',
    file: ServedFile,
    expected: Expected,
    context: ChangeContext,
    revise: (text: string) => string | Promise<string>,
  ): Promise<FsEditOutcome> {
    return this.#inTurn(verb, [file], context, async () => {
      const fenced = await FencedFile.open(this.#locator, file, context, MAX_EDIT_BYTES)
      const { text: before, encode } = fenced.textAt(verb, expected)
      const after = await revise(before)
      return { version: await fenced.replace(verb, encode(after), true), before, after }
    })
  }

  remove(file: ServedFile, expected: Expected, context: ChangeContext): Promise<{ before: string | null }> {
    return this.#inTurn('delete', [file], context, async () => {
      const fenced = await FencedFile.open(this.#locator, file, context, diffLimit(context))
      const { bytes } = fenced.requireVersion('delete', expected)
      await fenced.remove()
      return { before: diffBasis(bytes, diffLimit(context)) }
    })
  }

  /** Two changes: the destination is written, and then the source is removed. */
  move(from: ServedFile, to: ServedFile, options: MoveOptions, context: ChangeContext): Promise<MoveOutcome> {
    return this.#inTurn('move', [from, to], context, async () => {
      const limit = diffLimit(context)
      const source = await FencedFile.open(this.#locator, from, context, MAX_EDIT_BYTES)
      const destination = await FencedFile.open(this.#locator, to, context, limit)
      if (from.targetKey === to.targetKey) {
        throw new FsError(`cannot move "${from.displayPath}" to itself`, 'FS_SAME_TARGET' as FsErrorCode)
      }
      const { text, encode } = source.textAt('move', options.expectedSource)
      destination.requireIntent(options.expectedDestination)
      const after = options.hunks === undefined ? text : await applyPatch(text, options.hunks, from)
      const bytes = encode(after)
      const isGuarded = options.expectedDestination !== undefined
      const version = await destination.replace('write', bytes, isGuarded, await source.mode())
      const failure = await asFsError('delete', from, undefined, () => source.remove(false)).catch(
        (error: FsError) => error,
      )
      const before = diffBasis(destination.existing?.bytes, bytes.length < limit ? limit : 0)
      return {
        destination: { operation: destination.existing ? 'update' : 'create', version, before, after },
        sourceBefore: diffBasis(source.existing?.bytes, limit),
        sourceDeleted: failure === undefined,
        ...(failure !== undefined && { sourceFailure: { code: failure.code, message: failure.message } }),
      }
    })
  }

  /** `earlier` is the old content, if that is no larger than `maxBytes`. */
  #replace(
    file: ServedFile,
    bytes: Buffer,
    intent: FsWriteIntent | undefined,
    context: ChangeContext,
    maxBytes: number,
  ): Promise<WriteBytesOutcome & { earlier: Buffer | undefined }> {
    return this.#inTurn('write', [file], context, async () => {
      const fenced = await FencedFile.open(this.#locator, file, context, maxBytes)
      fenced.requireIntent(intent)
      const version = await fenced.replace('write', bytes, intent !== undefined)
      return { operation: fenced.existing ? 'update' : 'create', version, earlier: fenced.existing?.bytes }
    })
  }

  #inTurn<T>(
    verb: string,
    files: readonly [ServedFile, ...ServedFile[]],
    { signal }: ChangeContext,
    change: () => Promise<T>,
  ): Promise<T> {
    const keys = files.map(({ targetKey }) => targetKey)
    return this.#queue.run(keys, () => asFsError(verb, files[0], signal, change))
  }
}
