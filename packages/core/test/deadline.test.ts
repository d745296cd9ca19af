// @module-tag unit
import { expect, test, vi } from 'vitest'
import { abortable, EXPIRED, within } from '../src/common/deadline.ts'
import { pass, track, useFakeTime } from './worker/fake-channel.ts'

useFakeTime()
const never = new Promise(() => {})

test('work that is in time gives its own outcome, and leaves no timer', async () => {
  expect(await within(1000, Promise.resolve('done'))).toBe('done')
  await expect(within(1000, Promise.reject(new Error('failed')))).rejects.toThrow('failed')
  expect(vi.getTimerCount()).toBe(0)
})

test.each([
  [0, 1000],
  [499, 1000],
  [60_000, 1500],
])('a timer of 1000 ms that is %i ms late expires after %i ms', async (lateMs, ms) => {
  const outcome = track(within(1000, never))
  vi.setSystemTime(Date.now() + lateMs)
  await pass(ms - 1)
  expect(outcome.state).toBe('pending')
  await pass(1)
  expect(outcome.value).toBe(EXPIRED)
})

test('an answer that came while the host was suspended still counts', async () => {
  const outcome = track(within(1000, new Promise((resolve) => setTimeout(resolve, 1010, 'done'))))
  vi.setSystemTime(Date.now() + 60_000)
  await pass(1010)
  expect([outcome.value, vi.getTimerCount()]).toEqual(['done', 0])
})

test('a signal that has already fired wins over work that is already done', async () => {
  await expect(abortable(AbortSignal.abort(new Error('cancelled')), Promise.resolve())).rejects.toThrow('cancelled')
})
