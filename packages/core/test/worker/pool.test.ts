// @module-tag unit
import { beforeEach, describe, expect, test } from 'vitest'
import { WorkerGone } from '../../src/worker/questions.ts'
import { createPool, IDLE_MS, newRecipe, pass, question, soon, STARTUP_MS, track, useFakeTime } from './fake-channel.ts'

useFakeTime()
let rig, pool
beforeEach(() => {
  rig = createPool()
  pool = rig.pool
})

const queue = (count, signal) => Array.from({ length: count }, () => track(pool.acquire(undefined, signal)))
const states = (calls) => calls.map(({ state }) => state)
const failLaunches = () => (rig.beforeLaunch = () => Promise.reject(new Error('no launch')))

describe('growth', () => {
  test('one launch goes first, then four at a time', async () => {
    const gates = []
    rig.beforeLaunch = () => new Promise((resolve) => gates.push(resolve))
    queue(10)
    await pass()
    expect(rig.launches).toBe(1)
    gates[0]()
    await pass()
    expect(rig.launches).toBe(5)
  })

  test('past 16 workers, calls wait in order', async () => {
    const workers = await rig.lease(16)
    const calls = queue(2)
    await pass(2 * STARTUP_MS)
    expect([rig.launches, ...states(calls)]).toEqual([16, 'pending', 'pending'])
    pool.release(workers[3])
    await pass()
    expect(calls[0].value).toBe(workers[3])
    expect(calls[1].state).toBe('pending')
  })

  test.each([
    ['dies', (worker) => rig.channelOf(worker).die()],
    ['is detached', (worker) => pool.detach(worker)],
  ])('a worker that %s makes room for one more', async (_, act) => {
    const [worker] = await rig.lease(16)
    const calls = queue(2)
    act(worker)
    await pass()
    expect([rig.launches, ...states(calls)]).toEqual([17, 'resolved', 'pending'])
  })

  test.each(['before', 'in the same tick as'])('a cancel %s a release loses no worker', async (when) => {
    const [worker] = await rig.lease(16)
    const controller = new AbortController()
    const calls = [...queue(1, controller.signal), ...queue(1)]
    controller.abort()
    if (when === 'before') await pass()
    pool.release(worker)
    await pass()
    expect(calls[0].state).toBe('rejected')
    expect(calls[1].value).toBe(worker)
  })
})

describe('a failed launch', () => {
  test('with no worker fails all waiting calls, and the next call tries at once', async () => {
    failLaunches()
    const calls = queue(3)
    await pass()
    expect(calls.map(({ error }) => error.message)).toEqual(Array(3).fill('no launch'))
    rig.beforeLaunch = undefined
    await rig.lease(1)
    expect(rig.launches).toBe(2)
  })

  test('beside a busy worker is tried every 5 s, until the start-up budget is spent', async () => {
    await rig.lease(1)
    failLaunches()
    const [call] = queue(1)
    await pass(4990)
    expect(rig.launches).toBe(2)
    await pass(STARTUP_MS - 4990)
    expect([rig.launches, call.state]).toEqual([4, 'pending'])
    await pass(60_000)
    expect([rig.launches, call.error.message]).toEqual([5, 'no launch'])
  })

  test('lets new calls start no launch meanwhile, unless the last worker dies', async () => {
    await rig.lease(1)
    failLaunches()
    const calls = queue(1)
    await pass()
    rig.beforeLaunch = undefined
    calls.push(...queue(1))
    await pass()
    expect(rig.launches).toBe(2)
    rig.channels[0].die()
    await pass()
    expect(calls[0].state).toBe('resolved')
  })
})

describe('idle workers', () => {
  test('retire after the idle time, and leased ones do not', async () => {
    const [idle, busy] = await rig.addIdle(2)
    await soon(pool.acquire(undefined))
    const kept = [idle, busy].map((worker) => rig.channelOf(worker))
    await pass(IDLE_MS - 100)
    expect(kept.map(({ endedBy }) => endedBy)).toEqual([undefined, undefined])
    await pass(200)
    expect(kept.map(({ endedBy }) => endedBy)).toEqual([undefined, 'close'])
  })

  test('under light load one worker does all the work, so that the other retires', async () => {
    const recipe = newRecipe()
    const workers = await rig.addIdle(2)
    pool.warm(recipe)
    for (let call = 0; call < 4; call++) {
      await pass(IDLE_MS / 3)
      if (call < 2) pool.release(await soon(pool.acquire(recipe)))
    }
    expect(workers.filter((worker) => worker.isOpen)).toHaveLength(1)
  })

  test('a call gets the worker with its spare, or else one with no spare to lose', async () => {
    const [mine, theirs] = [newRecipe(), newRecipe()]
    const workers = await rig.addIdle(3)
    workers[0].warm(theirs)
    workers[2].warm(mine)
    await pass()
    expect(await soon(pool.acquire(mine))).toBe(workers[2])
    expect(await soon(pool.acquire(mine))).toBe(workers[1])
  })

  test('a cache lasts until the last worker has gone', async () => {
    let made = 0
    const cached = pool.cache(() => ++made)
    await rig.addIdle(2)
    rig.channels[0].die()
    await pass()
    expect([cached(), pool.hasWorker]).toEqual([1, true])
    await pass(IDLE_MS)
    expect([cached(), pool.hasWorker]).toEqual([2, false])
  })
})

describe('a question', () => {
  test('needs no lease, but prefers an idle worker', async () => {
    const [busy, idle] = await rig.lease(2)
    await soon(pool.ask(question('greet')))
    pool.release(idle)
    await soon(pool.ask(question('greet')))
    expect([busy, idle].map((worker) => rig.channelOf(worker).sent('greet').length)).toEqual([1, 1])
    expect(rig.launches).toBe(2)
  })

  test('moves on from old workers that die, but not from one that was started for it', async () => {
    rig.beforeLaunch = (channel) => (channel.on.greet = () => channel.die())
    await rig.addIdle(2)
    await expect(soon(pool.ask(question('greet')))).rejects.toThrow(WorkerGone)
    expect(rig.sent('greet')).toHaveLength(3)
  })

  test('that misses its deadline is not repeated, and the worker stays', async () => {
    const [worker] = await rig.addIdle(1)
    const stuck = track(pool.ask(question('look', 5000)))
    await pass(5100)
    expect(stuck.error.message).toMatch(/did not look/)
    expect(rig.sent('look')).toHaveLength(1)
    expect(await soon(pool.acquire(undefined))).toBe(worker)
  })

  test('shares one launch with others that are asked at the same time', async () => {
    await soon(Promise.all([1, 2, 3].map(() => pool.ask(question('greet')))))
    expect(rig.launches).toBe(1)
  })
})

describe('a detached worker', () => {
  test('leaves a warm one in its place', async () => {
    const recipe = newRecipe()
    const [worker] = await rig.lease(1)
    worker.warm(recipe)
    pool.detach(worker)
    await pass()
    const next = await soon(pool.acquire(recipe))
    expect(next).not.toBe(worker)
    expect(next.hasReadySpare).toBe(true)
  })

  test.each([
    [3, undefined],
    [4, 'close'],
  ])('that is released beside %i others is ended by: %s', async (others, endedBy) => {
    const [worker] = await rig.lease(others + 1)
    pool.detach(worker)
    pool.release(worker)
    expect((await soon(pool.acquire(undefined))) === worker).toBe(endedBy === undefined)
    expect(rig.channelOf(worker).endedBy).toBe(endedBy)
  })
})

describe('warming', () => {
  async function warm(recipe, times = 1) {
    for (let time = 0; time < times; time++) {
      pool.warm(recipe)
      await pass()
    }
  }

  test('keeps two workers for a recipe, and four in all', async () => {
    await warm(newRecipe(), 5)
    expect([rig.launches, rig.sent('prepare').length, rig.sent('run').length]).toEqual([2, 2, 0])
    for (let other = 0; other < 3; other++) await warm(newRecipe(), 5)
    expect(rig.launches).toBe(4)
  })

  test('leaves a leased worker alone', async () => {
    const [worker] = await rig.lease(1)
    await warm(newRecipe())
    expect(rig.channelOf(worker).names).toEqual(['identify'])
  })

  test('launches nothing during a back-off', async () => {
    failLaunches()
    await warm(newRecipe(), 3)
    expect(rig.launches).toBe(1)
  })

  test.each(['the same', 'another'])('restarts the idle time of a worker that had %s recipe', async (which) => {
    const recipe = newRecipe()
    const [worker] = await rig.addIdle(1)
    worker.warm(which === 'another' ? newRecipe() : recipe)
    await pass(IDLE_MS - 1000)
    await warm(recipe)
    await pass(2000)
    expect(worker.recipe).toBe(recipe)
    expect(worker.isOpen).toBe(true)
  })

  test.each([0, 31_000])("takes free workers and not another recipe's, after %i ms of silence", async (ms) => {
    const [mine, theirs] = [newRecipe(), newRecipe()]
    const workers = await rig.addIdle(3)
    workers[0].warm(theirs)
    await pass(ms)
    await warm(mine)
    expect(workers.map((worker) => [theirs, mine].indexOf(worker.recipe))).toEqual([0, 1, 1])
  })
})

describe('closing', () => {
  test('fails calls, and ends leased, detached and launching workers', async () => {
    const [detached] = await rig.lease(2)
    pool.detach(detached)
    rig.beforeLaunch = () => new Promise((resolve) => setTimeout(resolve, 1000))
    const [waiting] = queue(1)
    await soon(pool.close(new Error('unloaded')))
    expect(waiting.error.message).toBe('unloaded')
    await expect(soon(pool.ask(question('greet')))).rejects.toThrow('unloaded')
    pool.warm(newRecipe())
    await pass(2000)
    expect(rig.channels.map(({ endedBy }) => endedBy)).toEqual(['close', 'close', 'close'])
  })

  test('is not undone by a detach that follows it', async () => {
    const [worker] = await rig.lease(1)
    await soon(worker.spare(newRecipe()))
    const closing = pool.close(new Error('unloaded'))
    pool.detach(worker)
    await soon(closing)
    expect(rig.launches).toBe(1)
  })
})
