// @module-tag unit
import { verbatim } from '../../src/common/bilingual.ts'
import { expect, test, vi } from 'vitest'
import { Questions } from '../../src/worker/questions.ts'
import { Supervisor } from '../../src/worker/supervisor.ts'
import { COMMAND, CONDITIONS, FakeChannel, newRecipe, pass, soon, track, useFakeTime } from './fake-channel.ts'

useFakeTime()

function create(recipe = newRecipe()) {
  const channel = new FakeChannel()
  const questions = new Questions('Ubuntu', channel, () => false)
  const supervisor = new Supervisor(channel, questions, recipe)
  channel.listener = (stream, message) =>
    message.type === 'answer'
      ? questions.onAnswer(message.id, message.fields)
      : supervisor.slot.onMessage(stream, message)
  return { channel, supervisor }
}

test.each([
  [['', '', 'disk full\n'], { reason: 'no-pipes', complaint: verbatim('disk full') }],
  [['10', '', 'bwrap: denied '], { reason: 'no-starter', complaint: verbatim('bwrap: denied') }],
])('a start that is answered with %j fails with the complaint', async (fields, failure) => {
  const { channel, supervisor } = create()
  channel.on.start_supervisor = ({ id }) => channel.answer(id, ...fields)
  expect(await soon(supervisor.start())).toEqual(failure)
})

test('a sandbox with a fault in its mounts counts as not started', async () => {
  const findFault = vi.fn(async () => verbatim('/etc is writable'))
  const launch = { holderPid: 5, bwrap: 'bwrap', options: [], filter: Buffer.alloc(8), masks: [], ownedCopies: [] }
  const sandbox = { prepare: async () => ({ ...launch, findFault }) }
  const { supervisor } = create(newRecipe({ sandbox }))
  expect(await soon(supervisor.start())).toEqual({ reason: 'no-starter', complaint: verbatim('/etc is writable') })
  expect(findFault).toHaveBeenCalledWith(11)
})

test('a shell that is not ready in time ends the supervisor', async () => {
  const { channel, supervisor } = create()
  delete channel.on.prepare
  const slot = track(supervisor.prepareShell(2000))
  await pass(1999)
  expect(channel.names).toEqual(['prepare'])
  await pass()
  expect(channel.names).toEqual(['prepare', 'end_supervisor'])
  expect(slot.value.state).toBe('over')
})

test.each([
  ['with no survivor keeps the worker', '0', { hasEnded: true, endedBy: undefined, lost: false }],
  ['with survivors closes the worker', '1', { hasEnded: false, endedBy: 'close', lost: false }],
  ['with no answer kills the worker', undefined, { hasEnded: false, endedBy: 'kill', lost: true }],
])('an end %s', async (_, status, { hasEnded, endedBy, lost }) => {
  const { channel, supervisor } = create()
  channel.on.end_supervisor = ({ id }) => status && channel.answer(id, status)
  const slot = await soon(supervisor.prepareShell(2000))
  await soon(slot.run(COMMAND, CONDITIONS))
  const outcome = track(Promise.all([supervisor.end(), supervisor.end(), slot.ended]))
  await pass(5100)
  expect(outcome.value).toEqual([hasEnded, hasEnded, { lost }])
  expect(channel.endedBy).toBe(endedBy)
  expect(channel.sent('end_supervisor')).toHaveLength(1)
})
