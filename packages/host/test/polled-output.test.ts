// @module-tag unit
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { SHORT_BYTES, StreamCapture } from '../../core/src/output/stream.ts'
import { polledOutput } from '../src/polled-output.ts'

const NOTE = /\[left out from here on: .*; raw output: raw\.log\]\n/g

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** A host that polls every 100 ms and keeps all that it gets. */
function pollingHost() {
  const stream = new StreamCapture(() => ({ path: 'raw.log', bytes: Infinity, write() {}, close() {} }), false)
  stream.push(Buffer.from(`${'.'.repeat(SHORT_BYTES)}\n`))
  const read = polledOutput(stream.follow())
  const host = {
    stream,
    kept: '',
    last: { nextOffset: 0 },
    poll(printed = '') {
      if (printed) stream.push(Buffer.from(printed))
      vi.advanceTimersByTime(100)
      host.last = read(host.last.nextOffset)
      host.kept += host.last.text
    },
    lines: () => host.kept.replaceAll(NOTE, '').split('\n').filter(Boolean),
  }
  return host
}

test('a bar that runs for a minute is kept a few times, and its last state once it has settled', () => {
  const host = pollingHost()
  for (let step = 1; step <= 600; step++) host.poll(`\rstep ${step}`)
  host.poll('\nlistening\n')
  for (let polls = 0; polls < 20; polls++) host.poll()
  expect(host.lines()).toEqual(['step 1', 'step 151', 'step 301', 'step 451', 'step 600', 'listening'])
  expect(host.kept.match(NOTE)).toHaveLength(2)
  expect(host.last).toEqual({ text: '', nextOffset: host.kept.length, lossy: false, spillPath: 'raw.log' })
})

test('the end of the stream, or a lot of output, is not held back behind a bar', () => {
  const host = pollingHost()
  for (const printed of ['1', '\r2', `\n${'line\n'.repeat(5000)}`]) host.poll(printed)
  expect(host.lines()).toHaveLength(5002)
  for (const printed of ['3', '\r4']) host.poll(printed)
  host.stream.close()
  host.poll()
  expect(host.lines().slice(-2)).toEqual(['3', '4'])
})
