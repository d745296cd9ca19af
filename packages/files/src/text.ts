// Decodes and edits text by the same rules as the host's provider, whose package does not export them.
import { isUtf8 } from 'node:buffer'
import { FsError, type FsEditRequest, type FsErrorCode } from '@deepseek-ai/dsh-fs'
import { cannot, type Shown } from './errors.ts'
import type { Hunks } from './provider.ts'

/** A read looks for a NUL in this much of a file. An edit looks in all of it. */
export const BINARY_SAMPLE_BYTES = 8192
const LINE_END_SAMPLE_CHARS = 4096
const BOM = '\ufeff'

export const binaryFile = (verb: string, file: Shown): FsError => cannot(verb, file, 'binary file', 'FS_NOT_TEXT')
export const notUtf8 = (verb: string, file: Shown): FsError => cannot(verb, file, 'invalid UTF-8 text', 'FS_NOT_TEXT')

export const withLf = (text: string): string => text.replaceAll('\r\n', '\n')

/** A BOM is left out. */
export function decode(bytes: Buffer, verb: string, file: Shown): string {
  if ((verb === 'read' ? bytes.subarray(0, BINARY_SAMPLE_BYTES) : bytes).includes(0)) throw binaryFile(verb, file)
  if (!isUtf8(bytes)) throw notUtf8(verb, file)
  return new TextDecoder().decode(bytes)
}

/** The old text for a diff, or null if it is missing, too large or not text. */
export function diffBasis(bytes: Buffer | undefined, maxBytes: number): string | null {
  const isText = bytes !== undefined && bytes.length < maxBytes && !bytes.includes(0) && isUtf8(bytes)
  return isText ? withLf(new TextDecoder().decode(bytes)) : null
}

export interface Editable {
  /** With LF line ends. */
  text: string
  /** Gives the file its usual line ends back, and its BOM. */
  encode(this: void, text: string): Buffer
}

export function forEditing(bytes: Buffer, verb: string, file: Shown): Editable {
  const stored = decode(bytes, verb, file)
  const ends = stored.slice(0, LINE_END_SAMPLE_CHARS).match(/\r?\n/g) ?? []
  const usesCrlf = ends.filter((end) => end === '\r\n').length * 2 > ends.length
  const bom = bytes.toString('utf8', 0, 3) === BOM ? BOM : ''
  return {
    text: withLf(stored),
    encode: (text) => Buffer.from(bom + (usesCrlf ? text.replace(/\r?\n/g, '\r\n') : text)),
  }
}

export function replaceLiteral(text: string, edit: FsEditRequest, { displayPath }: Shown): string {
  if (edit.oldString === '') throw new FsError('old_string must be a non-empty string', 'FS_EDIT_NOT_FOUND')
  const between = text.split(withLf(edit.oldString))
  const matches = between.length - 1
  if (matches === 0) throw new FsError(`old_string was not found in "${displayPath}"`, 'FS_EDIT_NOT_FOUND')
  if (matches === 1 || edit.replaceAll) return between.join(withLf(edit.newString))
  throw new FsError(
    `old_string matched ${matches} times in "${displayPath}"; provide a more specific old_string or set replace_all to true`,
    'FS_AMBIGUOUS_EDIT',
  )
}

/** Only a host that has `apply_patch` has this package. */
export async function applyPatch(text: string, hunks: Hunks, file: Shown): Promise<string> {
  const result = (await import('@deepseek-ai/dsh-fs-patch')).applyHunks(text, hunks)
  if (result.ok) return result.after
  const { hunkLineNumber, stage } = result.failure
  const reason = `hunk at patch line ${hunkLineNumber} (${stage}) does not match`
  throw cannot('patch', file, reason, 'FS_PATCH_MISMATCH' as FsErrorCode)
}
