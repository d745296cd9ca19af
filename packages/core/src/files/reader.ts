import { Translator } from '../paths/translator.ts'
import * as questions from '../protocol/file-questions.ts'
import type { Entry, Facts, Look } from '../protocol/file-questions.ts'
import type { Question } from '../protocol/requests.ts'
import type { Pool } from '../worker/pool.ts'

/** Reads files through a worker of its own. It is unconfined, since reading is not limited, and it runs no rc file. */
export class FileReader {
  readonly paths: Translator
  readonly #pool: Pool

  constructor(pool: Pool) {
    this.#pool = pool
    this.paths = new Translator(pool)
  }

  get hasWorker(): boolean {
    return this.#pool.hasWorker
  }

  look(path: string, maxBytes: number, signal?: AbortSignal): Promise<Look> {
    return this.#ask(questions.look(path, maxBytes), signal)
  }

  lookWithoutReading(path: string): Promise<Look> {
    return this.#ask(questions.lookWithoutReading(path))
  }

  lookAtLink(path: string): Promise<Facts | undefined> {
    return this.#ask(questions.lookAtLink(path))
  }

  readRange(path: string, offset: number, length: number): Promise<Look> {
    return this.#ask(questions.readRange(path, offset, length))
  }

  list(path: string, signal?: AbortSignal): Promise<Entry[] | undefined> {
    return this.#ask(questions.listFolder(path), signal)
  }

  /** Text that changes when the file does, or an entry of the folder. It does not count as use of the worker. */
  async fingerprint(path: string): Promise<string> {
    const look = await this.#pool.ask(questions.lookWithoutReading(path))
    if ('absence' in look) return look.absence
    return JSON.stringify(look.type === 'directory' ? await this.#pool.ask(questions.listFolder(path)) : look) ?? ''
  }

  #ask<T>(question: Question<T>, signal?: AbortSignal): Promise<T> {
    this.#pool.restartIdleTime()
    return this.#pool.ask(question, signal)
  }
}
