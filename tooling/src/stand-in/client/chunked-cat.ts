// Takes the place of cat in the relay when `chunkBytes` is set. Like cat, it ends on any error.
import { readSync } from 'node:fs'
import { chunkedWriter } from './chunks.ts'

const write = chunkedWriter(1, Number(process.argv[2]))
const buffer = Buffer.alloc(65_536)
for (let size = readSync(0, buffer); size > 0; size = readSync(0, buffer)) write(buffer.subarray(0, size))
