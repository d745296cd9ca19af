// @module-tag unit
import { text } from 'node:stream/consumers'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { Slot } from '../../src/worker/slot.ts'
import { COMMAND, CONDITIONS, exitOf, FakeChannel, pass, soon, track, useFakeTime } from './fake-channel.ts'

useFakeTime()
let channel, slot, endSupervisor
beforeEach(() => {
  channel = new FakeChannel()
  endSupervisor = vi.fn(async () => (slot.finish(false), true))
  channel.listener = (stream, message) => slot.onMessage(stream, message)
})

function prepare() {
  slot = new Slot(channel, endSupervisor)
  return pass()
}

async function run(more) {
  await prepare()
  return soon(slot.run({ ...COMMAND, ...more }, CONDITIONS))
}

const signals = () => channel.sent('signal').map(({ signal }) => signal)

test('a shell takes a command only once both streams say `ready`, and only one', async () => {
  channel.on.prepare = () => channel.emit('stdout', { type: 'ready' })
  expect(await run()).toBe('no-shell')
  channel.emit('stderr', { type: 'ready' })
  await pass()
  expect(await soon(slot.run(COMMAND, CONDITIONS))).toBe('started')
  expect(await soon(slot.run(COMMAND, CONDITIONS))).toBe('no-shell')
  expect(channel.sent('run')).toHaveLength(1)
})

test('what an earlier command left in the streams is ignored', async () => {
  channel.print('stdout', 'old')
  channel.finish({ code: 9 })
  await run()
  channel.print('stdout', 'new')
  channel.finish({ code: 3 })
  expect(await soon(Promise.all([text(slot.stdout), slot.exited]))).toEqual(['new', exitOf({ code: 3 })])
})

test('the exit waits for the slower stream', async () => {
  await run()
  const exited = track(slot.exited)
  channel.emit('stdout', { type: 'exit', exit: exitOf() })
  await pass()
  expect(exited.state).toBe('pending')
  channel.print('stderr', 'late')
  channel.emit('stderr', { type: 'exit', exit: exitOf() })
  expect(await soon(text(slot.stderr))).toBe('late')
  expect(exited.value).toEqual(exitOf())
})

test('leftover processes keep the streams open for as long as they like', async () => {
  await run()
  channel.exit({ leftovers: 1 })
  await pass(60_000)
  channel.print('stdout', 'later')
  channel.closeOutput()
  expect(await soon(Promise.all([text(slot.stdout), slot.ended]))).toEqual(['later', { lost: false }])
})

test('output that stays open for a second after a clean exit ends the supervisor', async () => {
  await run()
  channel.exit()
  await pass(990)
  expect(endSupervisor).not.toHaveBeenCalled()
  await pass()
  expect(endSupervisor).toHaveBeenCalledOnce()
})

test.each([
  ['is silent', () => {}, ['CONT']],
  ['has started', () => channel.emit('stdout', { type: 'started' }), []],
  ['has refused', () => channel.emit('stderr', { type: 'refused', reason: 'stale-sandbox' }), []],
])('SIGCONT goes only to a shell with no verdict: it %s', async (_, react, expected) => {
  channel.on.run = react
  await prepare()
  void slot.run(COMMAND, CONDITIONS)
  await pass(600)
  expect(signals()).toEqual(expected)
})

describe('a stop', () => {
  test.each([
    [['TERM'], 1000, false],
    [['HUP', 'CONT'], 100, true],
  ])('sends %j, KILL after %i ms, and ends the supervisor 500 ms later', async (first, waitMs, isInteractive) => {
    await run({ isInteractive })
    const stopped = track(slot.stop())
    await pass(waitMs - 1)
    expect(signals()).toEqual(first)
    await pass(500)
    expect(signals()).toEqual([...first, 'KILL'])
    expect(endSupervisor).not.toHaveBeenCalled()
    await pass(1)
    expect(stopped.value).toBe(true)
    expect(await slot.exited).toEqual(exitOf({ code: null, signal: 'SIGKILL' }))
  })

  test('sends no KILL to a command that obeys, but still ends its supervisor', async () => {
    await run()
    channel.on.signal = () => channel.finish({ code: 143 })
    expect(await soon(slot.stop())).toBe(true)
    await pass(2000)
    expect(signals()).toEqual(['TERM'])
    expect(endSupervisor).toHaveBeenCalledOnce()
    expect([(await slot.exited).code, slot.isClean]).toEqual([143, false])
  })

  test('goes on to KILL when only the shell has exited', async () => {
    await run()
    channel.on.signal = () => channel.exit({ leftovers: 1 })
    void slot.stop()
    await pass(1100)
    expect(signals()).toEqual(['TERM', 'KILL'])
  })

  test('happens once, and tells every caller of survivors', async () => {
    await run()
    endSupervisor.mockResolvedValue(false)
    const stopped = track(Promise.all([slot.stop(), slot.stop()]))
    await pass(2000)
    expect(stopped.value).toEqual([false, false])
    expect(signals()).toEqual(['TERM', 'KILL'])
  })

  test("after the end touches nothing, since the worker may be running another's command", async () => {
    await run()
    channel.finish()
    await pass()
    expect(await soon(slot.stop())).toBe(true)
    await pass(2000)
    expect(signals()).toEqual([])
    expect(endSupervisor).not.toHaveBeenCalled()
  })
})
