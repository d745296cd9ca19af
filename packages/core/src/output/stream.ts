import { isMarkedAsUntransferable } from 'node:worker_threads'
import { ControlInterpreter } from './controls.ts'
import { RawStream, type SpillReference } from './raw.ts'
import { Screen } from './screen.ts'
import type { SpillFile } from './spill.ts'
import { type Decoded, leadingText, trailingText, unfinishedBytes, wholeText } from './utf8.ts'
import { TAIL_BYTES } from './window.ts'

/** Text of a stream, and how it differs from the bytes that came. */
export interface StreamText extends SpillReference {
  text: string
  /** Some of the text did not fit. */
  truncated: boolean
  /** How many colour and cursor codes were left out. */
  controlCodes?: number
  /** How often text was left out because those codes overwrote it. */
  redraws?: number
  notUtf8?: boolean
}

export interface Excerpt extends StreamText {
  totalBytes: number
}

/** Gives a stream piece by piece. */
export interface StreamReader {
  /** What is new since the last read, from the first line that was redrawn since then. */
  read(): StreamText & { isRepeat: boolean }
  /** Whether the next read would give a line again, and can be put off without losing output. */
  canDeferRepeat(): boolean
  /** It grows with each redraw. */
  redrawCount(): number
  file(): SpillReference
}

/** A place in the stream, and what had been left out by then. */
interface Mark {
  raw: number
  screen: number
  controlCodes: number
  redraws: number
}

/** Up to this size a stream stays exact: cleaning would save little, and its codes may be what the caller looks for. */
export const SHORT_BYTES = 2048

const START: Mark = { raw: 0, screen: 0, controlCodes: 0, redraws: 0 }
const NOTHING: Buffer = Buffer.alloc(0)
const GAP = '\n[…]\n'

/** If a flood's chunks were left to the garbage collector, it would run a full collection every 64 MiB. */
function release({ buffer, length }: Buffer): void {
  if (buffer instanceof ArrayBuffer && buffer.byteLength === length && !isMarkedAsUntransferable(buffer))
    buffer.transfer(0)
}

/** One stream in bounded memory, as text for a result or a job. */
export class StreamCapture {
  readonly #raw: RawStream
  readonly #screen = new Screen()
  readonly #interpreter: ControlInterpreter | undefined
  /** The start of a character, an escape sequence or a CRLF, whose rest is still to come. */
  #unfinished = NOTHING
  #hasReader = false

  constructor(createSpill: () => SpillFile | undefined, isExact: boolean) {
    this.#raw = new RawStream(createSpill)
    this.#interpreter = isExact ? undefined : new ControlInterpreter(this.#screen)
  }

  /** The size of the stream as text. It is exact while that could fit in a result. */
  get textBytes(): number {
    const { length } = this.#screen
    return length > TAIL_BYTES ? length : Buffer.byteLength(this.#bytesSince(START).toString())
  }

  /** Takes the bytes over: the caller may not use them again. */
  push(chunk: Buffer): void {
    this.#raw.push(chunk)
    const bytes = this.#unfinished.length === 0 ? chunk : Buffer.concat([this.#unfinished, chunk])
    let end = bytes.length - unfinishedBytes(bytes)
    if (this.#interpreter === undefined) this.#screen.write(bytes, 0, end)
    else end = this.#interpreter.take(bytes, end)
    this.#unfinished = end === bytes.length ? NOTHING : Buffer.from(bytes.subarray(end))
    if (this.#raw.totalBytes <= TAIL_BYTES) return
    if (bytes !== chunk) release(bytes)
    release(chunk)
  }

  /** The whole text, or its head and tail round a line that marks the gap. */
  excerpt(limit: number): Excerpt {
    const { totalBytes } = this.#raw
    if (this.textBytes <= limit)
      return { ...this.#describe(wholeText(this.#bytesSince(START)), false, START), totalBytes }
    // How a command ended matters more than how it began.
    const headLimit = Math.floor(limit / 4)
    const head = leadingText(this.#screen.head, headLimit)
    const tail = trailingText(this.#bytesSince(START), limit - headLimit - Buffer.byteLength(GAP))
    const joined = { text: head.text + GAP + tail.text, isValid: head.isValid && tail.isValid }
    return { ...this.#describe(joined, true, START), totalBytes }
  }

  /** The stream's one reader. It begins where an excerpt that is taken now ends. */
  follow(): StreamReader {
    const screen = this.#screen
    this.#hasReader = true
    let mark = this.#mark()
    const isRepeat = (): boolean => !this.#isShort && screen.changedFrom < mark.screen
    return {
      read: () => {
        const from = { ...mark, screen: Math.min(mark.screen, screen.changedFrom) }
        const bytes = this.#bytesSince(from)
        const truncated = screen.length - from.screen > TAIL_BYTES
        const decoded = truncated ? trailingText(bytes, bytes.length - 3) : wholeText(bytes)
        const reading = { ...this.#describe(decoded, truncated, from), isRepeat: isRepeat() }
        mark = this.#mark()
        return reading
      },
      canDeferRepeat: () => isRepeat() && !this.#raw.isClosed && screen.length - screen.changedFrom < TAIL_BYTES / 4,
      redrawCount: () => screen.redraws,
      file: () => this.#raw.file,
    }
  }

  close(): void {
    this.#raw.close()
  }

  get #isShort(): boolean {
    return this.#raw.totalBytes <= SHORT_BYTES
  }

  /** Unfinished bytes are left for the reader, which will get them with their rest. */
  get #heldBytes(): number {
    return this.#hasReader && !this.#raw.isClosed ? this.#unfinished.length : 0
  }

  #mark(): Mark {
    this.#screen.changedFrom = Infinity
    return {
      raw: this.#raw.totalBytes - this.#heldBytes,
      screen: this.#screen.length,
      controlCodes: this.#interpreter?.codes ?? 0,
      redraws: this.#screen.redraws,
    }
  }

  /** As far as they are in the tail. */
  #bytesSince(mark: Mark): Buffer {
    const end = this.#raw.totalBytes - this.#heldBytes
    if (this.#isShort) return this.#raw.slice(mark.raw, end)
    const bytes = this.#screen.slice(Math.max(mark.screen, this.#screen.length - TAIL_BYTES))
    return this.#heldBytes > 0 || mark.raw === end ? bytes : Buffer.concat([bytes, this.#unfinished])
  }

  #describe({ text, isValid }: Decoded, truncated: boolean, since: Mark): StreamText {
    const controlCodes = this.#isShort ? 0 : (this.#interpreter?.codes ?? 0) - since.controlCodes
    const redraws = this.#isShort ? 0 : this.#screen.redraws - since.redraws
    const needsFile = truncated || controlCodes > 0
    if (needsFile) this.#raw.startSpilling()
    return {
      text,
      truncated,
      ...(controlCodes > 0 && { controlCodes }),
      ...(redraws > 0 && { redraws }),
      ...(!isValid && { notUtf8: true }),
      ...(needsFile && this.#raw.file),
    }
  }
}
