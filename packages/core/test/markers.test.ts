// @module-tag unit
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { MarkerSplitter } from '../src/protocol/markers.ts'
import { seeded } from './seeded.ts'

const PREFIX = '0123456789abcdef01234567'

/** Merges neighbouring output, since where it is cut carries no meaning. */
function split(stream, cuts) {
  const events = []
  const splitter = new MarkerSplitter(PREFIX, {
    data: (bytes) => append(events, bytes.toString('latin1')),
    marker: (text) => events.push(text.split(' ')),
  })
  const points = [0, ...cuts.map((cut) => cut % (stream.length + 1)).sort((a, b) => a - b), stream.length]
  points.slice(1).forEach((end, index) => splitter.push(stream.subarray(points[index], end)))
  splitter.end()
  return events
}

function append(events, event) {
  if (typeof event === 'string' && typeof events.at(-1) === 'string') events.push(events.pop() + event)
  else if (event !== '') events.push(event)
  return events
}

const nearMiss = fc.nat(PREFIX.length - 1).map((length) => `\x1e${PREFIX.slice(0, length)}!`)
const binary = fc.uint8Array({ maxLength: 60 }).map((bytes) => Buffer.from(bytes).toString('latin1'))
const output = fc.oneof(binary, nearMiss, fc.constantFrom('\x1e', '\n', '\x1e\x1e'))
const marker = fc.array(fc.stringMatching(/^[a-z0-9]{0,12}$/), { minLength: 1, maxLength: 5 })
const cuts = fc.array(fc.nat(), { maxLength: 40 })

test('output and markers come back whole and in order, however the stream is cut', async () => {
  await fc.assert(
    fc.property(fc.array(fc.oneof(output, marker)), cuts, (events, at) => {
      const text = events.map((event) => (Array.isArray(event) ? `\x1e${PREFIX}${event.join(' ')}\n` : event)).join('')
      expect(split(Buffer.from(text, 'latin1'), at)).toEqual(events.reduce(append, []))
    }),
    seeded,
  )
})

test('any bytes at all give the same events cut or uncut', async () => {
  const piece = fc.oneof(output, fc.constantFrom(`\x1e${PREFIX}`, 'x'.repeat(600)))
  await fc.assert(
    fc.property(fc.array(piece), cuts, (pieces, at) => {
      const stream = Buffer.from(pieces.join(''), 'latin1')
      expect(split(stream, at)).toEqual(split(stream, []))
    }),
    seeded,
  )
})

test('an opening that never ends is output, and is not held back for ever', () => {
  let received = 0
  const splitter = new MarkerSplitter(PREFIX, { data: (bytes) => (received += bytes.length), marker: () => {} })
  const stream = Buffer.from(`\x1e${PREFIX}${'x'.repeat(1100)}`)
  splitter.push(stream)
  expect(received).toBe(stream.length)
})
