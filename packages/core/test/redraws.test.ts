// @module-tag unit
import { stripVTControlCharacters } from 'node:util'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { SHORT_BYTES, StreamCapture } from '../src/output/stream.ts'
import { seeded } from './seeded.ts'

const LIMIT = 40_000
const PADDING = `${'.'.repeat(SHORT_BYTES)}\n`
const open = (isExact = false) => new StreamCapture(() => undefined, isExact)

function excerptOf(output, { sizes = [65_536], isExact = false } = {}) {
  const bytes = Buffer.from(output)
  const stream = open(isExact)
  for (let at = 0, turn = 0; at < bytes.length; turn++)
    stream.push(Buffer.from(bytes.subarray(at, (at += sizes[turn % sizes.length]))))
  stream.close()
  return stream.excerpt(LIMIT)
}

test.each([
  ['CR', '10%\r50%\r100%\ndone\n', '100%\ndone\n'],
  ['a shorter last state', 'downloading 99%\rok\n', 'ok\n'],
  ['CR after each state', '1\r2\r3\r\n', '3\r\n'],
  ['CR, then a code, then LF', 'kept\r\x1b[0m\n', 'kept\n'],
  ['two CRs and LF', 'kept\r\r\n', 'kept\r\n'],
  ['an erased line', 'working\r\x1b[Kerror\n', 'error\n'],
  ['erase and column', 'working\x1b[2K\x1b[1Gdone\n', 'done\n'],
  ['a status column', 'Starting\x1b[60G[ OK ]\n', 'Starting [ OK ]\n'],
  ['a spinner', 'wait |\b/\b-\b⠋\b⠙\bdone\n', 'wait done\n'],
  ['a move left', 'at  9%\x1b[3D10%\n', 'at 10%\n'],
  ['overstrike', 'N\bNA\bA _\bx\n', 'NA x\n'],
  ['a backspace at the start of a line', 'a\n\bb', 'a\nb'],
  ['colours', '\x1b[1;38;5;196merror\x1b(B\x1b[m\x1b[K: x\x1b[?25h\n', 'error: x\n'],
  ['a hyperlink and a title', '\x1b]8;;file:///a\x1b\\a\x1b]8;;\x1b\\\x1b]0;标题\x07\n', 'a\n'],
  ['a frame drawn again', 'top\na 1\nb 1\n\x1b[2Aa 2\nb 2\n', 'top\na 2\nb 2\n'],
  ['one row of a frame', 'a 1\r\nb 1\r\nc 1\r\n\x1b[2A\x1b[2Kb 2\r\x1b[2Bend', 'a 1\r\nb 2\r\nc 1\r\nend'],
  ['nested bars', 'outer 1\n\rinner 1\x1b[A\n\rinner 2\x1b[A\router 2', 'outer 2\ninner 2'],
  ['a frame that is erased', 'top\na\nb\n\x1b[2F\x1b[Jerror\n', 'top\nerror\n'],
  ['a cleared screen', 'error\n\x1b[2J\x1b[Hagain\n', 'error\nagain\n'],
  ['a move above the first line', 'a\n\x1b[9Ab\n', 'a\nb\n'],
  ['an ESC that begins no sequence', '\x1b]never ended\n\x1b\n\x1b[0m\x1b[3', '\x1b]never ended\n\x1b\n\x1b[3'],
])('%s', (_name, output, text) => {
  const excerpt = excerptOf(PADDING + output)
  expect(excerpt.text.slice(PADDING.length)).toBe(text)
  expect(excerpt.controlCodes).toBeGreaterThan(0)
})

test('an error between two long bars survives', () => {
  const bar = Array.from({ length: 30_000 }, (_, n) => `\r\x1b[32m━━━━\x1b[0m ${n + 1}`).join('')
  expect(excerptOf(`${bar}\nerror: no space\n${bar}\n`)).toMatchObject({
    text: '━━━━ 30000\nerror: no space\n━━━━ 30000\n',
    truncated: false,
    redraws: 59_998,
  })
})

test('a line too long to be a progress line is kept, and a bar after it still collapses', () => {
  const line = 'x'.repeat(35_000)
  expect(excerptOf(`${line}\r1\r2\n`).text).toBe(`${line}\r2\n`)
})

test('output is exact up to the short size', () => {
  const ofSize = (size) => 'a\rb'.padEnd(size, '.')
  expect(excerptOf(ofSize(SHORT_BYTES))).toEqual({
    text: ofSize(SHORT_BYTES),
    truncated: false,
    totalBytes: SHORT_BYTES,
  })
  expect(excerptOf(ofSize(SHORT_BYTES + 1)).text).toMatch(/^b\.+$/)
})

const TEXTS = ['a', 'word ', '错', '😀', '\ufffd', '\n', '\n', '\r\n']
const CODES = ['\r', '\b', ...'[K [2K [A [2A [B [3G [2C [2D [J [31m ]0;é\x07 ] [ '.split(' ').map((s) => `\x1b${s}`)]
const piece = (from) =>
  fc.oneof(
    { weight: 60, arbitrary: fc.constantFrom(...from) },
    fc.constantFrom('x'.repeat(20_000), 'line\n'.repeat(7000), 'é'.repeat(150_000)),
  )
const outputOf = (from) => fc.array(piece(from), { maxLength: 40, size: 'max' }).map((all) => PADDING + all.join(''))
const anyOutput = outputOf([...TEXTS, ...CODES])
const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 30, size: 'max' })

/** Small chunks, but large ones through the long runs, where nothing happens. */
function* chunksOf(output, sizes) {
  const bytes = Buffer.from(output)
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const ahead = bytes.subarray(at, at + 2001)
    const isRun = ahead.length > 2000 && ahead.subarray(0, 1000).equals(ahead.subarray(1000, 2000))
    const size = at === 0 ? SHORT_BYTES + 1 : isRun ? 1999 : sizes[turn % sizes.length]
    yield Buffer.from(bytes.subarray(at, (at += size)))
  }
}

test('the result does not depend on the chunks, and valid UTF-8 stays valid', async () => {
  await fc.assert(
    fc.property(anyOutput, sizes, (output, sizes) => {
      const stream = open()
      for (const chunk of chunksOf(output, sizes)) stream.push(chunk)
      const whole = excerptOf(output, { sizes: [Infinity] })
      expect(stream.excerpt(LIMIT)).toEqual(whole)
      expect(whole.notUtf8).toBeUndefined()
      expect(Buffer.byteLength(whole.text)).toBeLessThanOrEqual(LIMIT)
    }),
    { ...seeded, numRuns: seeded.numRuns / 4 },
  )
})

test('nothing is left out without saying so, and nothing at all from an exact stream', async () => {
  await fc.assert(
    fc.property(fc.oneof(anyOutput, outputOf(TEXTS)), fc.boolean(), (output, isExact) => {
      const { text, truncated, controlCodes } = excerptOf(output, { isExact })
      if (isExact) expect(controlCodes).toBeUndefined()
      if (!truncated) expect(text === output).toBe(controlCodes === undefined)
      const [head, tail] = text.split('\n[…]\n')
      if (truncated && !controlCodes) expect([output.startsWith(head), output.endsWith(tail)]).toEqual([true, true])
    }),
    seeded,
  )
})

test('colours and links go as Node would strip them', async () => {
  const styles = ['\x1b[0m', '\x1b[1;31m', '\x1b[38;2;1;2;3m', '\x1b[?25l', '\x1b]8;;https://a.test/b\x07']
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...TEXTS, ...styles)), (pieces) => {
      const text = pieces.map(stripVTControlCharacters).join('')
      expect(excerptOf(PADDING + pieces.join('')).text).toBe(PADDING + text)
    }),
    seeded,
  )
})

test('a reader ends up with the last state of every line, wherever its reads fall', async () => {
  const line = fc.array(fc.constantFrom('a', '错', '😀 1', '\r', '\r\x1b[K', '\b', '\x1b[31m'))
  await fc.assert(
    fc.property(fc.array(line), sizes, (lines, sizes) => {
      const output = PADDING + lines.map((pieces) => `${pieces.join('')}\n`).join('')
      const stream = open()
      const reader = stream.follow()
      let seen = ''
      for (const chunk of chunksOf(output, sizes)) {
        stream.push(chunk)
        const { text, isRepeat, notUtf8 } = reader.read()
        seen = (isRepeat ? seen.slice(0, seen.lastIndexOf('\n') + 1) : seen) + text
        expect(notUtf8).toBeUndefined()
      }
      expect(seen).toBe(excerptOf(output).text)
    }),
    seeded,
  )
})

test('a reader gets a redrawn frame again from its first changed line', () => {
  const stream = open()
  stream.push(Buffer.from(`${PADDING}a 1\nb 1\nc 1\n`))
  const reader = stream.follow()
  stream.push(Buffer.from('\x1b[2Ab 2\n'))
  expect(reader.read()).toMatchObject({ text: 'b 2\nc 1\n', isRepeat: true })
  stream.push(Buffer.from('\nend'))
  expect(reader.read()).toMatchObject({ text: 'end', isRepeat: false })
})

test('a character that is split between a result and its job goes to the job', () => {
  const stream = open()
  stream.push(Buffer.from('a\xe9\x94', 'latin1'))
  const reader = stream.follow()
  expect(stream.excerpt(LIMIT)).toEqual({ text: 'a', truncated: false, totalBytes: 3 })
  stream.push(Buffer.from('\x99\xe9', 'latin1'))
  expect(reader.read()).toEqual({ text: '错', truncated: false, isRepeat: false })
  stream.close()
  expect([reader.read(), reader.read()]).toMatchObject([{ text: '\ufffd', notUtf8: true }, { text: '' }])
})

test.each([0, 1, 2, 3])('only bytes that are not UTF-8 are reported as such, cut at offset %i', (shift) => {
  const valid = Buffer.from('x'.repeat(shift) + '😀\ufffd'.repeat(30_000) + 'x'.repeat(shift))
  const gbk = Buffer.from('c4e3bac3', 'hex')
  const flags = [[valid], [gbk, valid], [valid, gbk]].map((parts) => excerptOf(Buffer.concat(parts)).notUtf8)
  expect(flags).toEqual([undefined, true, true])

  const stream = open()
  const reader = stream.follow()
  stream.push(Buffer.from(valid))
  const { truncated, notUtf8 } = reader.read()
  expect([truncated, notUtf8]).toEqual([true, undefined])
})
