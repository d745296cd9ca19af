// Questions about files (files.sh). They block their worker, and send bytes on its stdout, so it must run no command.
import { createHash } from 'node:crypto'
import type { Bilingual } from '../common/bilingual.ts'
import { call } from './bash.ts'
import { lookAt } from './distro-questions.ts'
import { type Question, question } from './requests.ts'

/** bash reads a text below this size, with no NUL in it, faster than it can start `stat` and `dd`. */
export const SHORT_TEXT_BYTES: number = 128 * 1024

/** Size, device, inode, mtime and ctime. */
export const STAMP_FORMAT = '%s %d:%i %y %z'
export const STAT_FORMAT: string = `%f ${STAMP_FORMAT}`

export interface Facts {
  type: 'file' | 'directory' | 'symlink' | 'other'
  /** The permission bits. */
  mode: number
  size: number
  /** It differs after any change to the file. */
  stamp: string
}

export interface Present {
  real: string
  type: Exclude<Facts['type'], 'symlink'>
  size: number
  /** The stamp, or where that is absent a hash of the content. */
  version: string
  /** These two are absent where `look` has found a short text. */
  stamp?: string
  mode?: number
  /** Absent if the file is larger than was asked for, or could not be read. */
  bytes: Buffer | undefined
  /** Why it could not be read, in the system's words. */
  failure: string | undefined
}

export interface Absent {
  real: string
  /** `not-a-folder`, `closed` and `loop` are about a folder on the way. */
  absence: 'missing' | 'not-a-folder' | 'closed' | 'loop'
}

export type Look = Present | Absent

export interface Entry {
  name: string
  /** The facts of the entry, after following a link. Absent for a broken link. */
  facts: Facts | undefined
  /** The real path, for a link. */
  leadsTo: string | undefined
}

const FACTS = /^([0-9a-f]+) ((\d+)(?: \S+){7})(?: \.\/(.*))?$/s
const TYPES: Readonly<Record<number, Facts['type']>> = { 0o04: 'directory', 0o10: 'file', 0o12: 'symlink' }

function parseFacts(line: string): (Facts & { name: string }) | undefined {
  const [, hex, stamp = '', size, name = ''] = FACTS.exec(line) ?? []
  if (hex === undefined) return undefined
  const mode = parseInt(hex, 16)
  return { type: TYPES[mode >> 12] ?? 'other', mode: mode & 0o777, size: Number(size), stamp, name }
}

export function isShortText(bytes: Buffer): boolean {
  return bytes.length < SHORT_TEXT_BYTES && !bytes.includes(0)
}

/** The version of a short text is its content's, since bash has no builtin that gives a file's times. */
export function versionOfText(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('base64')
}

/** Coreutils puts the system's reason last. */
export function reasonIn(complaint: string): string {
  return complaint.trim().split(': ').at(-1)?.toLowerCase() || 'the distro gave no reason'
}

function parseLook([real = '', state = '', line = '', complaint = '']: string[], bytes: Buffer): Look {
  if (real === '') throw new Error('`realpath` failed in the distro. Check that coreutils is installed.')
  if (state === 'not-a-folder' || state === 'closed' || state === 'loop') return { real, absence: state }
  if (state === 'short-text') {
    return { real, type: 'file', size: bytes.length, version: versionOfText(bytes), bytes, failure: undefined }
  }
  const facts = parseFacts(line)
  if (facts === undefined) return { real, absence: 'missing' }
  return {
    real,
    type: facts.type === 'symlink' ? 'other' : facts.type,
    size: facts.size,
    version: facts.stamp,
    stamp: facts.stamp,
    mode: facts.mode,
    bytes: state === 'sent' ? bytes : undefined,
    failure: state === 'unreadable' ? 'permission denied' : state === 'failed' ? reasonIn(complaint) : undefined,
  }
}

function onStdout<T>(task: Bilingual, words: readonly string[], parse: Question<T>['parse']): Question<T> {
  return question(task, `${call(words[0] ?? '', ...words.slice(1))} 4>&1`, parse)
}

/** Content above `maxBytes` is left out, unless it is a short text. One more byte comes if the file has grown. */
export function look(path: string, maxBytes: number): Question<Look> {
  return onStdout({ en: `read ${path}`, zh: `读取 ${path}` }, ['look', path, 'send_file', String(maxBytes)], parseLook)
}

export function lookWithoutReading(path: string): Question<Look> {
  return onStdout(lookAt(path), ['look', path], parseLook)
}

export function readRange(path: string, offset: number, length: number): Question<Look> {
  return onStdout(
    { en: `read ${path}`, zh: `读取 ${path}` },
    ['look', path, 'send_part', String(offset), String(length)],
    parseLook,
  )
}

/** `undefined` for anything but a symbolic link. */
export function lookAtLink(path: string): Question<Facts | undefined> {
  return onStdout(lookAt(path), ['look_at_link', path], ([line = '']) => parseFacts(line))
}

/** `undefined` if the folder cannot be entered or read. */
export function listFolder(path: string): Question<Entry[] | undefined> {
  return onStdout({ en: `list ${path}`, zh: `列出 ${path} 的内容` }, ['list_folder', path], ([status], bytes) => {
    if (status !== '0') return undefined
    const items = bytes.toString().split('\0')
    const nextList = (): string[] => items.splice(0, items.indexOf('') + 1).slice(0, -1)
    const [lines, links, reals] = [nextList(), nextList(), nextList()]
    const entries = new Map<string, Entry>()
    for (const facts of lines.flatMap((line) => parseFacts(line) ?? [])) {
      entries.set(facts.name, { name: facts.name, facts, leadsTo: undefined })
    }
    for (const [at, link] of links.entries()) {
      const name = link.slice('./'.length)
      entries.set(name, { name, facts: entries.get(name)?.facts, leadsTo: reals[at] })
    }
    return [...entries.values()]
  })
}
