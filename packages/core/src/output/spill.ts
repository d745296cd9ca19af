import { closeSync, mkdtempSync, openSync, writeFileSync } from 'node:fs'
import { lstat, readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { MAX_SPILL_BYTES } from '../limits.ts'

const FOLDER_PREFIX = 'dsh-wsl-output-'
const KEEP_MS = 3 * 24 * 60 * 60 * 1000
const KEEP_FILES = 200
const KEEP_BYTES = 1024 * 1024 * 1024

/** The whole of one stream, up to the limit. A full disk cuts the file short and never fails the command. */
export class SpillFile {
  readonly path: string
  bytes = 0
  #descriptor: number | undefined

  constructor(path: string) {
    this.path = path
    this.#descriptor = openSync(path, 'wx', 0o600)
  }

  get isOpen(): boolean {
    return this.#descriptor !== undefined
  }

  write(chunk: Buffer): void {
    if (this.#descriptor === undefined) return
    const fitting = chunk.subarray(0, MAX_SPILL_BYTES - this.bytes)
    try {
      writeFileSync(this.#descriptor, fitting)
      this.bytes += fitting.length
      if (this.bytes === MAX_SPILL_BYTES) this.close()
    } catch {
      this.close()
    }
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor)
    this.#descriptor = undefined
  }
}

/** A private folder of spill files under the host's temporary folder. */
export class SpillStore {
  #folder: string | undefined
  #files: SpillFile[] = []
  #count = 0

  /** `undefined` where no file can be made. */
  create(label: string): SpillFile | undefined {
    // A disk cleaner may have removed the folder since it was made.
    return this.#open(label) ?? this.#open(label)
  }

  #open(label: string): SpillFile | undefined {
    try {
      if (this.#folder === undefined) {
        this.#folder = mkdtempSync(join(tmpdir(), FOLDER_PREFIX))
        removeOldFolders().catch(() => {})
      }
      const file = new SpillFile(join(this.#folder, `${++this.#count}-${label}.log`))
      this.#removeOldFiles()
      this.#files.push(file)
      return file
    } catch {
      this.#folder = undefined
      return undefined
    }
  }

  #removeOldFiles(): void {
    let bytes = this.#files.reduce((sum, file) => sum + file.bytes, 0)
    let count = this.#files.length
    this.#files = this.#files.filter((file) => {
      if (file.isOpen || (count < KEEP_FILES && bytes <= KEEP_BYTES)) return true
      count--
      bytes -= file.bytes
      rm(file.path, { force: true }).catch(() => {})
      return false
    })
  }
}

async function removeOldFolders(): Promise<void> {
  const names = (await readdir(tmpdir())).filter((name) => name.startsWith(FOLDER_PREFIX))
  await Promise.allSettled(
    names.map(async (name) => {
      const folder = join(tmpdir(), name)
      const stats = await lstat(folder)
      if (stats.isDirectory() && Date.now() - stats.mtimeMs > KEEP_MS) await rm(folder, { recursive: true })
    }),
  )
}
