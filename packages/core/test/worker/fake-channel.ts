// A worker with no process behind it, for tests on fake timers.
import { verbatim } from '../../src/common/bilingual.ts'
import { afterEach, beforeEach, vi } from 'vitest'
import { Pool } from '../../src/worker/pool.ts'
import { Worker } from '../../src/worker/worker.ts'

const STREAMS = ['stdout', 'stderr']
/** Long enough for any chain of requests and replies, and shorter than every deadline. */
const SETTLE_MS = 40

export const IDLE_MS = 300_000
export const STARTUP_MS = 12_000
export const COMMAND = { script: 'make', directory: '/app' }
export const CONDITIONS = { rcFingerprint: undefined, sameSystem: false, sameInstalls: true }

export const newRecipe = (more = {}) => ({ setup: ':', recurring: true, ...more })
export const exitOf = (more = {}) => ({ code: 0, signal: null, leftovers: 0, lost: false, ...more })
export const question = (name, deadlineMs = 10_000) => ({
  bash: name,
  task: verbatim(name),
  deadlineMs,
  parse: ([text]) => text,
})

/** `on` says how it reacts, by the type of a request or the first word of a question. It ignores the rest. */
export class FakeChannel {
  listener
  requests = []
  paused = new Set()
  /** `close` or `kill`, whichever the host did first. */
  endedBy
  on = {
    identify: ({ id }) => this.answer(id, '', '1000', 'x86_64-pc-linux-gnu', 'USER=dev', 'HOME=/home/dev'),
    reply: ({ id }) => this.answer(id),
    greet: ({ id }) => this.answer(id, 'hello'),
    start_supervisor: ({ id }) => this.answer(id, '10', '11', ''),
    note_starter: ({ id }) => this.answer(id),
    end_supervisor: ({ id }) => this.answer(id, '0'),
    prepare: () => this.emitOnBoth({ type: 'ready' }),
    run: () => this.emit('stdout', { type: 'started' }),
  }
  #closed = Promise.withResolvers()
  closed = this.#closed.promise
  #queues = { stdout: [], stderr: [] }
  #hasGone = false

  send(request) {
    if (this.#hasGone) return
    const name =
      request.type === 'ask' ? request.question.bash.replace(/^holder_pid=.*\n/, '').split(' ')[0] : request.type
    this.requests.push({ ...request, name, at: performance.now() })
    this.on[name]?.(request)
  }

  pause(stream) {
    this.paused.add(stream)
  }

  resume(stream) {
    this.paused.delete(stream)
    this.#deliverSoon(stream)
  }

  close() {
    this.endedBy ??= 'close'
    this.die()
    return this.closed
  }

  kill() {
    this.endedBy ??= 'kill'
    this.die()
    return this.closed
  }

  sent(name) {
    return this.requests.filter((request) => request.name === name)
  }

  get names() {
    return this.requests.map(({ name, signal }) => signal ?? name)
  }

  emit(stream, message) {
    if (this.#hasGone) return
    this.#queues[stream].push(message)
    this.#deliverSoon(stream)
  }

  emitOnBoth(message) {
    for (const stream of STREAMS) this.emit(stream, message)
  }

  answer(id, ...fields) {
    this.emit('stderr', { type: 'answer', id, fields })
  }

  print(stream, text) {
    this.emit(stream, { type: 'output', bytes: Buffer.from(text) })
  }

  exit(more) {
    this.emitOnBoth({ type: 'exit', exit: exitOf(more) })
  }

  closeOutput() {
    this.emitOnBoth({ type: 'closed' })
  }

  finish(more) {
    this.exit(more)
    this.closeOutput()
  }

  die() {
    this.#hasGone = true
    setTimeout(() => this.#closed.resolve(), 2)
  }

  /** As from a pipe: in order, and never in the tick of the request. */
  #deliverSoon(stream) {
    setTimeout(() => {
      const queue = this.#queues[stream]
      while (queue.length > 0 && !this.paused.has(stream)) this.listener?.(stream, queue.shift())
    }, 1)
  }
}

export function useFakeTime() {
  beforeEach(() => void vi.useFakeTimers())
  afterEach(() => void vi.useRealTimers())
}

export const pass = (ms = SETTLE_MS) => vi.advanceTimersByTimeAsync(ms)

/** Shows how a promise stands, without waiting for it. */
export function track(promise) {
  const outcome = { state: 'pending' }
  promise.then(
    (value) => Object.assign(outcome, { state: 'resolved', value }),
    (error) => Object.assign(outcome, { state: 'rejected', error }),
  )
  return outcome
}

/** The value of a promise that must not need any deadline to pass. */
export async function soon(promise) {
  const outcome = track(promise)
  await pass()
  if (outcome.state === 'pending') throw new Error('The promise is still pending')
  return promise
}

export async function startWorker() {
  const channel = new FakeChannel()
  return { channel, worker: await soon(Worker.start('Ubuntu', channel)) }
}

/** Set `beforeLaunch` to delay a launch, to fail it or to change its channel. */
export function createPool() {
  const channelOf = new Map()
  const start = async () => {
    const channel = new FakeChannel()
    rig.launches++
    await rig.beforeLaunch?.(channel)
    rig.channels.push(channel)
    const worker = await Worker.start('Ubuntu', channel)
    channelOf.set(worker, channel)
    return worker
  }
  const rig = {
    pool: new Pool({ distro: 'Ubuntu', start, idleMs: () => IDLE_MS, startupMs: STARTUP_MS }),
    launches: 0,
    channels: [],
    beforeLaunch: undefined,
    channelOf: (worker) => channelOf.get(worker),
    sent: (name) => rig.channels.flatMap((channel) => channel.sent(name)),
    lease: (count) => soon(Promise.all(Array.from({ length: count }, () => rig.pool.acquire(undefined)))),
    async addIdle(count) {
      const workers = await rig.lease(count)
      for (const worker of workers) rig.pool.release(worker)
      return workers
    },
  }
  return rig
}
