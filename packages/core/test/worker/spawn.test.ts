// @module-tag unit
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { spawn } from '../../src/worker/spawn.ts'
import { COMMAND, createPool, exitOf, newRecipe, pass, question, soon, track, useFakeTime } from './fake-channel.ts'

useFakeTime()
let rig, recipe, chooseShell
beforeEach(() => {
  rig = createPool()
  // Not recurring, so that no worker is launched in the background.
  recipe = newRecipe({ recurring: false })
  chooseShell = vi.fn(() => ({ recipe }))
})

const start = (request) => spawn(rig.pool, { command: COMMAND, ...request }, chooseShell)
const refusals = () => chooseShell.mock.calls.slice(1).map(([refusal]) => refusal.reason)
const refuse = (reason) => (channel) => channel.emit('stderr', { type: 'refused', reason })

/** The first `times` such requests, on whichever worker, get this reaction. */
function stage(name, react, times = 1) {
  rig.beforeLaunch = (channel) => {
    const usual = channel.on[name]
    channel.on[name] = (request) => (times-- > 0 ? react(channel, request) : usual(request))
  }
}

async function expectWorkerFree() {
  await soon(rig.pool.acquire(undefined))
  expect(rig.launches).toBe(1)
}

describe('a command is sent again after proof that it did not begin', () => {
  test.each(['no-shell', 'stale-environment', 'stale-sandbox'])('%s, to a new supervisor', async (reason) => {
    stage('run', refuse(reason))
    expect(await soon(start())).toHaveProperty('exited')
    expect(refusals()).toEqual([reason])
    const steps = rig.channels[0].names.filter((name) => /run|supervisor/.test(name))
    expect(steps).toEqual(['start_supervisor', 'run', 'end_supervisor', 'start_supervisor', 'run'])
  })

  test('but not after an exit without `started`, which the command may have read itself', async () => {
    stage('run', (channel) => channel.finish({ code: 1 }))
    expect(await soon((await soon(start())).exited)).toEqual(exitOf({ code: 1 }))
    expect(rig.sent('run')).toHaveLength(1)
  })

  test('but not for a missing directory', async () => {
    stage('run', refuse('no-directory'))
    expect(await soon(start())).toEqual({ reason: 'no-directory' })
    expect(rig.sent('run')).toHaveLength(1)
    await expectWorkerFree()
  })

  test('and five times at most', async () => {
    stage('run', refuse('stale-sandbox'), Infinity)
    expect(await soon(start())).toEqual({ reason: 'stale-sandbox' })
    expect(rig.sent('run')).toHaveLength(5)
  })
})

describe('a failure before the send costs only an attempt', () => {
  test.each([
    ['no-pipes', 'start_supervisor', (channel, { id }) => channel.answer(id, '', '', 'disk full')],
    ['no-starter', 'start_supervisor', (channel, { id }) => channel.answer(id, '10', '', 'bwrap failed')],
    ['setup-failed', 'prepare', refuse('no-shell')],
    ['no-worker', 'start_supervisor', (channel) => channel.die()],
    ['no-worker', 'prepare', (channel) => channel.die()],
  ])('%s at %s', async (reason, name, react) => {
    stage(name, react)
    expect(await soon(start())).toHaveProperty('exited')
    expect(refusals()).toEqual([reason])
    expect(rig.sent('run')).toHaveLength(1)
  })

  test('any number of old workers may turn out to be dead', async () => {
    await rig.addIdle(6)
    for (const channel of rig.channels) channel.on.start_supervisor = () => channel.die()
    expect(await soon(start())).toHaveProperty('exited')
    expect(refusals()).toEqual(Array(6).fill('no-worker'))
  })

  test('but only five new ones', async () => {
    stage('start_supervisor', (channel) => channel.die(), Infinity)
    expect(await soon(start())).toEqual({ reason: 'no-worker' })
    expect(rig.launches).toBe(5)
  })

  test('a refusal by `chooseShell` takes no worker', async () => {
    chooseShell.mockReturnValue({ reason: 'no-shell' })
    expect(await soon(start())).toEqual({ reason: 'no-shell' })
    expect(rig.launches).toBe(0)
  })
})

describe('a command that may have begun is never sent again', () => {
  const started = (channel) => channel.emit('stdout', { type: 'started' })

  test.each([
    ['the worker is lost after the send', (channel) => channel.die()],
    ['the worker is lost after `started`', (channel) => (started(channel), channel.die())],
    ['the output closes with no exit', (channel) => channel.closeOutput()],
    [
      'only stderr, which never has `started`, shows an exit before the worker is lost',
      (channel) => (channel.emit('stderr', { type: 'exit', exit: exitOf() }), channel.die()),
    ],
  ])('%s', async (_, react) => {
    stage('run', react)
    const process = await soon(start())
    expect(await soon(process.exited)).toEqual(exitOf({ code: null, lost: true }))
    expect(rig.sent('run')).toHaveLength(1)
  })

  test.each([
    ['the exit on stderr overtakes `started`', { type: 'exit', exit: exitOf() }, false],
    ['a refusal follows `started`', { type: 'refused', reason: 'no-shell' }, true],
  ])('%s', async (_, message, startsFirst) => {
    stage('run', (channel) => startsFirst && started(channel))
    const call = start()
    await pass()
    const [channel] = rig.channels
    channel.emit('stderr', message)
    await pass()
    if (!startsFirst) started(channel)
    channel.finish()
    expect(await soon((await soon(call)).exited)).toEqual(exitOf())
    expect(rig.sent('run')).toHaveLength(1)
  })

  test.each([
    ['nothing', () => {}],
    ['`started`', started],
    ['an exit without `started`', (channel) => channel.finish({ code: null, signal: 'SIGTERM' })],
  ])('a cancel while the verdict is open, followed by %s', async (_, react) => {
    stage('run', () => {})
    const controller = new AbortController()
    const call = track(start({ signal: controller.signal }))
    await pass()
    controller.abort(new Error('cancelled'))
    react(rig.channels[0])
    await pass(2000)
    expect(call.error).toBe(controller.signal.reason)
    expect(rig.channels[0].names).toEqual(expect.arrayContaining(['TERM', 'end_supervisor']))
    expect(rig.sent('run')).toHaveLength(1)
    await expectWorkerFree()
  })

  test('no verdict within 30 s', async () => {
    stage('run', () => {})
    const call = track(start())
    await pass(29_900)
    expect(rig.channels[0].names).not.toContain('TERM')
    await pass(2000)
    expect(call.error.message).toMatch(/did not enter \/app within 30 s/)
    expect(rig.channels[0].names.slice(-3)).toEqual(['TERM', 'KILL', 'end_supervisor'])
    expect(rig.sent('run')).toHaveLength(1)
    await expectWorkerFree()
  })
})

describe('nothing is sent', () => {
  test('after a cancel while the shell is being prepared', async () => {
    const controller = new AbortController()
    stage('prepare', (channel) => (controller.abort(new Error('cancelled')), channel.emitOnBoth({ type: 'ready' })))
    await expect(soon(start({ signal: controller.signal }))).rejects.toThrow('cancelled')
    expect(rig.sent('run')).toEqual([])
    await expectWorkerFree()
  })

  test('when the last check throws, which it gets to do with the shell ready', async () => {
    const lastCheck = () => {
      throw new Error(`denied after ${rig.channels[0].names.at(-1)}`)
    }
    await expect(soon(start({ lastCheck }))).rejects.toThrow('denied after prepare')
    expect(rig.sent('run')).toEqual([])
    await expectWorkerFree()
  })
})

test('mounts are compared only for a supervisor that is older than the call', async () => {
  recipe = newRecipe()
  chooseShell.mockReturnValue({ recipe, rcFingerprint: 'abc' })
  await soon(start())
  rig.channels[0].finish()
  await pass()
  await soon(start())
  expect(rig.sent('run').map(({ conditions }) => conditions)).toEqual([
    { rcFingerprint: 'abc', sameSystem: false, sameInstalls: true },
    { rcFingerprint: 'abc', sameSystem: true, sameInstalls: true },
  ])
})

describe('the worker', () => {
  test('is lent again at the exit, but prepares no shell until the output has closed', async () => {
    await soon(start())
    const [channel] = rig.channels
    channel.exit()
    await pass()
    const next = track(start())
    await pass()
    expect([next.state, channel.sent('prepare').length]).toEqual(['pending', 1])
    channel.closeOutput()
    await pass()
    expect([next.state, rig.launches]).toEqual(['resolved', 1])
  })

  test('stays with a command that left processes, until they have gone', async () => {
    await soon(start())
    rig.channels[0].exit({ leftovers: 1 })
    await pass()
    rig.beforeLaunch = () => new Promise(() => {})
    const next = track(rig.pool.acquire(undefined))
    await pass(5000)
    expect(next.state).toBe('pending')
    rig.channels[0].closeOutput()
    await pass()
    expect(next.state).toBe('resolved')
  })

  test('is not detached by a command that has given it back', async () => {
    const process = await soon(start())
    rig.channels[0].finish()
    await pass()
    process.detach()
    await expectWorkerFree()
  })

  test("answers a process's questions, with `undefined` once it has gone", async () => {
    const process = await soon(start())
    expect(await soon(process.ask(question('greet')))).toBe('hello')
    rig.channels[0].die()
    expect(await soon(process.ask(question('greet')))).toBeUndefined()
  })
})
