// @module-tag unit
import { beforeEach, describe, expect, test } from 'vitest'
import { spawn } from '../../src/worker/spawn.ts'
import { COMMAND, createPool, newRecipe, pass, question, soon, track, useFakeTime } from './fake-channel.ts'

const MiB = 1024 * 1024
const FLOOD = 'x'.repeat(MiB)

useFakeTime()
let rig, channel, child
beforeEach(async () => {
  rig = createPool()
  child = await soon(spawn(rig.pool, { command: { ...COMMAND, hasStdin: true } }, () => ({ recipe: newRecipe() })))
  channel = rig.channels[0]
})

const write = (bytes) => track(new Promise((resolve) => child.stdin.write(bytes, resolve)))
const writes = () => channel.requests.filter(({ name }) => name.startsWith('write_'))

describe.each(['stdout', 'stderr'])('a reader of %s that is behind', (stream) => {
  beforeEach(async () => {
    channel.print(stream, FLOOD)
    await pass()
  })

  test.each([
    ['reads', () => child[stream].read()],
    ['destroys the stream', () => child[stream].destroy()],
    ['stops the process', () => void child.stop()],
  ])('pauses that stream until it %s', async (_, act) => {
    expect([...channel.paused]).toEqual([stream])
    act()
    await pass()
    expect([...channel.paused]).toEqual([])
  })

  test('does not hold up the news of a stop', async () => {
    channel.on.signal = () => (channel.print(stream, FLOOD), channel.finish({ code: 143 }))
    expect(await soon(child.stop())).toBe(true)
    expect((await child.exited).code).toBe(143)
  })
})

describe('while stderr, which carries the answers, waits for its reader', () => {
  test("the pool's questions go to another worker", async () => {
    channel.print('stderr', FLOOD)
    await pass()
    expect(await soon(rig.pool.ask(question('greet')))).toBe('hello')
    expect(channel.sent('greet')).toEqual([])
  })

  test('a question that was already on its way does not cost the command its life', async () => {
    channel.print('stderr', FLOOD)
    track(rig.pool.ask(question('greet')))
    await pass(60_000)
    expect(channel.endedBy).toBeUndefined()
  })
})

describe('stdin', () => {
  test('a write is done only after the answer, and the next ones and the end wait for that', async () => {
    const first = write('a')
    write('b')
    child.stdin.end('c')
    await pass(60_000)
    expect([first.state, writes().length]).toEqual(['pending', 1])
    channel.answer(writes()[0].id)
    await pass()
    expect(first.state).toBe('resolved')
    expect(writes().map((request) => String(request.question.payload))).toEqual(['a', 'bc'])
    expect(channel.sent('close-input')).toEqual([])
    channel.answer(writes()[1].id)
    await pass()
    expect(channel.sent('close-input')).toHaveLength(1)
  })

  test('a large write goes in pieces, one at a time', async () => {
    const size = 9 * MiB
    const writing = write(Buffer.alloc(size))
    await pass()
    expect(writes()).toHaveLength(1)
    channel.on.write_large = ({ id }) => channel.answer(id)
    channel.answer(writes()[0].id)
    await pass()
    const sizes = writes().map((request) => Buffer.concat(request.question.payload).length)
    expect(Math.max(...sizes)).toBeLessThanOrEqual(4 * MiB)
    expect([writing.state, sizes.reduce((sum, each) => sum + each)]).toEqual(['resolved', size])
  })

  test.each([
    ['exits', () => channel.finish()],
    ['is stopped', () => void child.stop()],
    ['loses its worker', () => channel.die()],
  ])('when the process %s, a waiting write is let go and nothing more is sent', async (_, end) => {
    const waiting = write('a')
    await pass()
    end()
    await pass(2000)
    expect(waiting.state).toBe('resolved')
    await soon(new Promise((resolve) => child.stdin.end('b', resolve)))
    expect([writes().length, channel.sent('close-input').length]).toEqual([1, 0])
  })

  test('destroying it ends the input, as a pipeline does whose source fails', async () => {
    child.stdin.destroy()
    await pass()
    expect(channel.sent('close-input')).toHaveLength(1)
  })
})
