// @module-tag unit
import { beforeEach, expect, test } from 'vitest'
import { Questions, WorkerGone } from '../../src/worker/questions.ts'
import { FakeChannel, pass, question, soon, track, useFakeTime } from './fake-channel.ts'

useFakeTime()
let channel, questions
beforeEach(() => {
  channel = new FakeChannel()
  questions = new Questions('Ubuntu', channel, () => false)
  channel.listener = (_, { id, fields }) => questions.onAnswer(id, fields)
})

const write = { ...question('write'), deadlineMs: undefined }

test('answers find their questions in any order', async () => {
  const answers = Promise.all([questions.ask(question('first')), questions.ask(question('second'))])
  for (const { id, name } of channel.requests.toReversed()) channel.answer(id, name)
  expect(await soon(answers)).toEqual(['first', 'second'])
})

test('a missed deadline costs one error and not the worker', async () => {
  const stuck = track(questions.ask(question('look', 5000)))
  await pass(4999)
  expect(channel.names).toEqual(['look'])
  await pass()
  expect(stuck.error.message).toMatch(/^Ubuntu did not look within 5 s/)
  expect(stuck.error).not.toBeInstanceOf(WorkerGone)
  const [{ id }] = channel.requests
  expect(channel.sent('cancel')).toMatchObject([{ id }])

  channel.answer(id, 'too late')
  expect(await soon(questions.ask(question('greet')))).toBe('hello')
  expect(channel.endedBy).toBeUndefined()
})

test('a worker that misses the ping too is killed', async () => {
  delete channel.on.reply
  const stuck = track(questions.ask(question('look', 5000)))
  await pass(7999)
  expect(channel.endedBy).toBeUndefined()
  await pass()
  expect(channel.endedBy).toBe('kill')
  expect(stuck.error).toBeInstanceOf(WorkerGone)
})

test('the loss of the worker fails open and later questions at once', async () => {
  const open = [question('look'), write].map((each) => track(questions.ask(each)))
  channel.die()
  await pass()
  expect(open.map(({ error }) => error)).toEqual([expect.any(WorkerGone), expect.any(WorkerGone)])
  await expect(soon(questions.ask(write))).rejects.toThrow(WorkerGone)
})

test('a write waits without a deadline, and is all that `dropWrites` drops', async () => {
  const writing = track(questions.ask(write))
  await pass(3_600_000)
  expect(writing.state).toBe('pending')
  const looking = track(questions.ask(question('look')))
  questions.dropWrites()
  await pass()
  expect([writing.state, looking.state]).toEqual(['resolved', 'pending'])
})
