import { writeSync } from 'node:fs'
import { pause } from '../pause.ts'

// Without a pause the reader would find the chunks joined again. Pausing at the ends only keeps bulk output quick.
const pacedChunks = 48

/** A blocking writer that cuts its input at the same places on every run, or not at all without `limit`. */
export function chunkedWriter(fd: number, limit: number | undefined): (bytes: Uint8Array) => void {
  let seed = 1 + fd
  return (bytes) => {
    for (let offset = 0; offset < bytes.length;) {
      const left = bytes.length - offset
      seed = (seed * 48_271) % 0x7fff_ffff
      offset += writeSync(fd, bytes, offset, limit === undefined ? left : Math.min(left, 1 + (seed % limit)))
      if (limit !== undefined && Math.min(offset, left) < (pacedChunks * (limit + 1)) / 2) pause(0.1)
    }
  }
}
