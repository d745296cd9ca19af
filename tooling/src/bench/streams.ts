import type { Writable } from 'node:stream'
import type { Wsl } from '@dsh-wsl/core'
import type { Scope } from '../host/types.ts'
import { startRig } from '../rig.ts'
import type { Row } from './measure.ts'

interface Job {
  wslPath: string
  mebibytes: number
  readerMiBPerSecond: number
  /** Both ends free each chunk once it is done with, as the tool does. Otherwise chunks wait for the collector. */
  freesChunks: boolean
}

/** Well below what the pipe can carry, so that the writer is held up all the time. */
const READER_MIB_PER_SECOND = 80

/** Gives the growth in MiB. It runs in the host's process, and so can refer to nothing outside itself. */
async function pipeThroughCat({ ctx, call }: Scope, job: Job): Promise<number> {
  const { createHash, randomBytes } = process.getBuiltinModule('node:crypto')
  const emitters = process.getBuiltinModule('node:events')
  const MiB = 2 ** 20
  await call('wsl', { command: 'true' })
  const events = ctx as unknown as { bail(name: string, wslPath: string): Wsl | undefined }
  const wsl = events.bail('dsh-wsl/runtime/3', job.wslPath)
  if (wsl === undefined) throw new Error(`The host has no runtime for ${job.wslPath}`)
  const { unconfined } = wsl.distro(await wsl.catalogue.find())
  const cat = await unconfined.spawn({ command: { script: 'cat', directory: '/', hasStdin: true } })
  if (cat.stdin === undefined) throw new Error('cat has no stdin')
  cat.stderr.resume()

  const [sent, received] = [createHash('sha256'), createHash('sha256')]
  const block = randomBytes(64 * 1024)
  function free({ buffer, length }: Buffer): void {
    const isOwnMemory = length > Buffer.poolSize && buffer.byteLength === length
    if (job.freesChunks && isOwnMemory) (buffer as ArrayBuffer).transfer(0)
  }
  // Each chunk is new memory, so that a backlog shows, and is numbered, so that a swap shows.
  async function write(stdin: Writable): Promise<void> {
    for (let at = 0; at < job.mebibytes * MiB; at += block.length) {
      const chunk = Buffer.from(block)
      chunk.writeDoubleBE(at)
      sent.update(chunk)
      if (!stdin.write(chunk, () => free(chunk))) await emitters.once(stdin, 'drain')
    }
    stdin.end()
  }
  const start = performance.now()
  async function readSlowly(): Promise<void> {
    let size = 0
    for await (const chunk of cat.stdout as AsyncIterable<Buffer>) {
      received.update(chunk)
      size += chunk.length
      const aheadMs = (size / MiB / job.readerMiBPerSecond) * 1000 - (performance.now() - start)
      if (aheadMs > 1) await new Promise((resolve) => setTimeout(resolve, aheadMs))
      // One long stall, in which a host with no back-pressure would fill up on any machine.
      if (size === chunk.length) await new Promise((resolve) => setTimeout(resolve, 2000))
      free(chunk)
    }
  }

  const before = process.memoryUsage.rss()
  let peak = before
  const sampler = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 5)
  await Promise.all([write(cat.stdin), readSlowly()]).finally(() => clearInterval(sampler))
  const exit = await cat.exited
  if (exit.code !== 0) throw new Error(`cat ended with ${JSON.stringify(exit)}`)
  if (sent.digest('hex') !== received.digest('hex')) throw new Error('cat gave back other bytes than it was sent')
  return (peak - before) / MiB
}

async function measure(freesChunks: boolean): Promise<number> {
  await using rig = await startRig({ warmUp: true })
  const job = { wslPath: rig.standIn.wslPath, mebibytes: 1024, readerMiBPerSecond: READER_MIB_PER_SECOND, freesChunks }
  return await rig.host.evaluate(pipeThroughCat, job)
}

export async function* streams(): AsyncGenerator<Row> {
  const name = 'Host memory growth, 1 GiB through `cat` to a slow reader'
  yield { name, ours: await measure(true), unit: 'MiB', limit: 64 }
  yield { name: `${name} that leaves its chunks to the collector`, ours: await measure(false), unit: 'MiB' }
}
