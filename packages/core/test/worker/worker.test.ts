// @module-tag unit
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { WorkerGone } from '../../src/worker/questions.ts'
import { Worker } from '../../src/worker/worker.ts'
import {
  COMMAND,
  CONDITIONS,
  FakeChannel,
  newRecipe,
  pass,
  question,
  soon,
  startWorker,
  track,
  useFakeTime,
} from './fake-channel.ts'

useFakeTime()
let channel, worker
beforeEach(async () => void ({ channel, worker } = await startWorker()))

/** Gives the requests that followed the command's end. */
async function runToEnd(recipe, { command, exit } = {}) {
  const { slot } = await soon(worker.spare(recipe))
  await soon(slot.run({ ...COMMAND, ...command }, CONDITIONS))
  channel.requests = []
  channel.finish(exit)
  await pass()
  return channel.names
}

const REPLACEMENT = ['end_supervisor', 'start_supervisor', 'note_starter', 'prepare']

test('a distro that lacks programs is named, and its worker closed', async () => {
  const poor = new FakeChannel()
  poor.on.identify = ({ id }) => poor.answer(id, ' setsid', '1000', 'x86_64')
  poor.on.reply_file = ({ id }) => poor.answer(id, 'ID=alpine')
  await expect(soon(Worker.start('Alpine', poor))).rejects.toThrow('Alpine lacks setsid')
  expect(poor.endedBy).toBe('close')
})

describe('the supervisor', () => {
  test.each([0, 1])('is reused after exit code %i, with the next shell prepared ahead', async (code) => {
    const recipe = newRecipe()
    expect(await runToEnd(recipe, { exit: { code } })).toEqual(['prepare'])
    expect((await soon(worker.spare(recipe))).slot.state).toBe('ready')
    expect(channel.names).toEqual(['prepare'])
  })

  test('is replaced after a signal', async () => {
    expect(await runToEnd(newRecipe(), { exit: { code: null, signal: 'SIGSEGV' } })).toEqual(REPLACEMENT)
  })

  test('is replaced if a write to stdin is still on its way', async () => {
    const { slot } = await soon(worker.spare(newRecipe()))
    await soon(slot.run({ ...COMMAND, hasStdin: true }, CONDITIONS))
    worker.stdinOf(slot).write('late')
    channel.requests.length = 0
    channel.finish()
    await pass()
    expect(channel.names).toEqual(REPLACEMENT)
  })

  test('is ended after a recipe that does not recur', async () => {
    expect(await runToEnd(newRecipe({ recurring: false }))).toEqual(['end_supervisor'])
  })

  test('is replaced for another recipe object, however alike', async () => {
    await runToEnd(newRecipe())
    await soon(worker.spare(newRecipe()))
    expect(channel.names).toEqual(['prepare', ...REPLACEMENT])
  })

  test('is replaced if its next shell takes 2 s', async () => {
    const { slot } = await soon(worker.spare(newRecipe()))
    await soon(slot.run(COMMAND, CONDITIONS))
    channel.on.prepare = vi.fn(channel.on.prepare).mockImplementationOnce(() => {})
    channel.requests = []
    channel.finish()
    await pass(1990)
    expect(channel.names).toEqual(['prepare'])
    await pass()
    expect(channel.names).toEqual(['prepare', ...REPLACEMENT])
    expect(worker.hasReadySpare).toBe(true)
  })

  test('is not replaced beside survivors', async () => {
    await soon(worker.spare(newRecipe()))
    channel.on.end_supervisor = ({ id }) => channel.answer(id, '1')
    await expect(soon(worker.spare(newRecipe()))).rejects.toThrow(WorkerGone)
    expect(channel.sent('start_supervisor')).toHaveLength(1)
  })
})

describe('a spare', () => {
  test('that is being prepared is shared', async () => {
    const recipe = newRecipe()
    worker.warm(recipe)
    await soon(worker.spare(recipe))
    expect(channel.sent('prepare')).toHaveLength(1)
  })

  test('for another recipe waits its turn', async () => {
    worker.warm(newRecipe())
    const { slot } = await soon(worker.spare(newRecipe()))
    expect(channel.names.slice(1)).toEqual([...REPLACEMENT.slice(1), ...REPLACEMENT])
    expect(slot.state).toBe('ready')
  })

  test('that dies unused is replaced only on demand, so that a bad set-up cannot loop', async () => {
    const recipe = newRecipe()
    await soon(worker.spare(recipe))
    channel.finish({ code: 1 })
    await pass(5000)
    expect(channel.sent('prepare')).toHaveLength(1)
    expect((await soon(worker.spare(recipe))).slot.state).toBe('ready')
  })

  test('that never gets ready fails after 30 s', async () => {
    delete channel.on.prepare
    const spare = track(worker.spare(newRecipe()))
    await pass(30_100)
    expect(spare.error.message).toMatch(/did not start a shell within 30 s/)
  })
})

describe('after silence', () => {
  test.each([
    [29_000, ['greet']],
    [31_000, ['reply', 'greet']],
  ])('of %i ms, a question is sent as %j', async (ms, names) => {
    await pass(ms)
    await soon(worker.ask(question('greet')))
    expect(channel.names.slice(1)).toEqual(names)
  })

  test("a worker that slept with the machine and is stuck doesn't offer its spare", async () => {
    const recipe = newRecipe()
    await soon(worker.spare(recipe))
    channel.on = {}
    vi.setSystemTime(Date.now() + 3_600_000)
    const spare = track(worker.spare(recipe))
    await pass(3100)
    expect(spare.error).toBeInstanceOf(WorkerGone)
    expect(channel.endedBy).toBe('kill')
  })

  test('a warm-up that waits for its ping does not end the shell of a later call', async () => {
    await pass(31_000)
    delete channel.on.reply
    void worker.ask(question('greet'))
    worker.warm(newRecipe())
    const [first, ...others] = channel.sent('reply')
    channel.answer(first.id)
    await pass()
    const call = worker.spare(newRecipe())
    for (const { id } of others) channel.answer(id)
    const { slot } = await soon(call)
    expect(slot.state).toBe('ready')
  })
})
