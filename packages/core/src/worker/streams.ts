// The standard streams of a process in Linux, with back-pressure in both directions.
import { Readable, Writable } from 'node:stream'
import type { StreamName } from '../protocol/messages.ts'
import { writeInput } from '../protocol/worker-questions.ts'
import type { Channel } from './channel.ts'
import type { Questions } from './questions.ts'

/** Linux holds one piece in memory, and a large piece costs it two processes. */
const INPUT_PIECE_BYTES = 4 * 1024 * 1024
/** Of what a process prints while it is being stopped, this much is kept for a reader that is behind. */
const MAX_UNREAD_BYTES = 4 * 1024 * 1024

/** While its reader is behind, the channel is not read, so the process has to wait. */
export class OutputStream extends Readable {
  readonly #channel: Channel
  readonly #name: StreamName
  #isWaiting = false
  #mayWait = true
  #hasEnded = false

  constructor(channel: Channel, name: StreamName) {
    super()
    this.#channel = channel
    this.#name = name
  }

  get isWaitingForReader(): boolean {
    return this.#isWaiting
  }

  deliver(bytes: Buffer): void {
    const isFull = !this.#mayWait && this.readableLength > MAX_UNREAD_BYTES
    if (this.#hasEnded || this.destroyed || isFull || this.push(bytes) || !this.#mayWait) return
    this.#isWaiting = true
    this.#channel.pause(this.#name)
  }

  /** For a process that is being stopped. Its exit marker comes after its output, so reading must go on. */
  stopWaiting(): void {
    this.#mayWait = false
    this._read()
  }

  finish(): void {
    this.stopWaiting()
    if (!this.#hasEnded) this.push(null)
    this.#hasEnded = true
  }

  override _read(): void {
    if (this.#isWaiting) this.#channel.resume(this.#name)
    this.#isWaiting = false
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.stopWaiting()
    done(error)
  }
}

/** Groups chunks into pieces without copying them, since the copies would pile up until the next full collection. */
function* piecesOf(chunks: readonly Buffer[]): Generator<Buffer[]> {
  let piece: Buffer[] = []
  let room = INPUT_PIECE_BYTES
  for (let rest of chunks) {
    while (rest.length >= room) {
      yield [...piece, rest.subarray(0, room)]
      ;[piece, rest, room] = [[], rest.subarray(room), INPUT_PIECE_BYTES]
    }
    if (rest.length > 0) piece.push(rest)
    room -= rest.length
  }
  if (piece.length > 0) yield piece
}

/** A write is done once its bytes are in the process's pipe. Once `isOpen` is false, writes are discarded. */
export function inputStream(channel: Channel, questions: Questions, isOpen: () => boolean): Writable {
  const send = async (chunks: readonly Buffer[]): Promise<void> => {
    for (const piece of piecesOf(chunks)) {
      // The loss of the worker shows in the process's exit.
      if (isOpen()) await questions.ask(writeInput(piece)).catch(() => {})
    }
  }
  return new Writable({
    highWaterMark: INPUT_PIECE_BYTES,
    write: (chunk: Buffer, _encoding, done) => void send([chunk]).then(() => done()),
    writev: (writes, done) => void send(writes.map(({ chunk }) => chunk as Buffer)).then(() => done()),
    // Also called once the stream has finished.
    destroy(error, done) {
      if (isOpen()) channel.send({ type: 'close-input' })
      done(error)
    },
  })
}

/** Hands each chunk to `sink` as it comes, so that `sink` has all of the output by the time the process has exited. */
export function consume(stream: Readable, sink: (bytes: Buffer) => void): void {
  stream.on('data', sink)
  // What is already buffered would otherwise come a tick later.
  while (stream.read() !== null);
}
