// @module-tag unit
import { execFileSync } from 'node:child_process'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { quote } from '../src/protocol/bash.ts'
import { MessageReader } from '../src/protocol/messages.ts'
import workerScript from '../src/protocol/worker.sh'
import { seeded } from './seeded.ts'

// They begin alike, so that the start of one marker is also the start of the other.
const OPENING = '0123456789abcdef01234567'
const SHELL = '0123ffffffffffffffffffff'

const SECRET = 'fedcba9876543210'

const workerMarker = (words) => `\x1e${OPENING}${words === 'closed' ? '' : SECRET}${words}\n`
const shellMarker = (words) => `\x1e${SHELL}${words}\n`
const exit = (code, signal, leftovers) => ({ type: 'exit', exit: { code, signal, leftovers, lost: false } })

/** Output is a string, merged with its neighbours, since where it is cut carries no meaning. */
function append(events, event) {
  if (typeof event === 'string' && typeof events.at(-1) === 'string') events.push(events.pop() + event)
  else if (event !== '') events.push(event)
  return events
}

/** `text` has one character for each byte. */
function read(text, cuts = []) {
  const messages = []
  const reader = new MessageReader({ opening: OPENING, secret: SECRET }, (message) =>
    messages.push(message.type === 'output' ? message.bytes.toString('latin1') : message),
  )
  reader.expectShell(SHELL)
  const points = [0, ...cuts.map((cut) => cut % (text.length + 1)).sort((a, b) => a - b), text.length]
  points.slice(1).forEach((end, index) => reader.push(Buffer.from(text.slice(points[index], end), 'latin1')))
  reader.end()
  return messages.reduce(append, [])
}

const SHELL_MARKERS = [
  ['ready', { type: 'ready' }],
  ['started', { type: 'started' }],
  ['no-directory', { type: 'refused', reason: 'no-directory' }],
  ['exit 0 0', exit(0, null, 0)],
  ['exit 2 137 ', exit(137, null, 2)],
  ['exit 0 15 signal', exit(null, 'SIGTERM', 0)],
  ['exit 0 139 signal', exit(null, 'SIGSEGV', 0)],
  ['exit 0 34 signal', exit(null, 'SIG34', 0)],
  ['exit 1  ', exit(null, 'SIGKILL', 1)],
  ['flush', ''],
].map(([words, message]) => [shellMarker(words), message])
const INTERRUPTIONS = [
  ...['no-shell', 'stale-environment', 'stale-sandbox'].map((reason) => [reason, { type: 'refused', reason }]),
  ['answer 7 a b%00%00', { type: 'answer', id: 7, fields: ['a b', ''] }],
].map(([words, message]) => [workerMarker(words), message])
const BOUNDARIES = ['hello', 'closed'].map((type) => [workerMarker(type), { type }])

const nearMiss = fc
  .tuple(fc.constantFrom(OPENING, SHELL), fc.nat(OPENING.length - 1))
  .map(([prefix, length]) => `\x1e${prefix.slice(0, length)}!`)
const binary = fc.uint8Array({ maxLength: 40 }).map((bytes) => Buffer.from(bytes).toString('latin1'))
const output = fc.oneof(binary, nearMiss, fc.constantFrom('\x1e', '\n')).map((text) => [text, text])
const cuts = fc.array(fc.nat(), { maxLength: 40 })
const textOf = (parts) => parts.map(([text]) => text).join('')
const messagesOf = (parts) => parts.map(([, message]) => message).reduce(append, [])

test('output, shell markers and the end of the output keep their order, however the stream is cut', async () => {
  const part = fc.oneof(output, fc.constantFrom(...SHELL_MARKERS, ...BOUNDARIES))
  await fc.assert(
    fc.property(fc.array(part), cuts, (parts, at) => {
      expect(read(textOf(parts), at)).toEqual(messagesOf(parts))
    }),
    seeded,
  )
})

test("the worker's markers can land anywhere, even inside the shell's, and disturb nothing", async () => {
  const parts = fc.array(fc.oneof(output, fc.constantFrom(...SHELL_MARKERS)))
  const insertions = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...INTERRUPTIONS)), { minLength: 1 })
  const isWorkers = ({ type, reason }) => type === 'answer' || (type === 'refused' && reason !== 'no-directory')
  await fc.assert(
    fc.property(parts, insertions, cuts, (shellParts, inserted, at) => {
      const plain = textOf(shellParts)
      const placed = inserted.map(([place, part]) => [place % (plain.length + 1), part]).sort(([a], [b]) => a - b)
      const text = placed.reduceRight(
        (all, [place, [marker]]) => all.slice(0, place) + marker + all.slice(place),
        plain,
      )
      const messages = read(text, at)
      expect(messages.filter(isWorkers)).toEqual(placed.map(([, [, message]]) => message))
      expect(messages.filter((message) => !isWorkers(message)).reduce(append, [])).toEqual(messagesOf(shellParts))
    }),
    seeded,
  )
})

test.each(['closed', 'hello', 'answer 1 x%00', 'no-shell', 'stale-sandbox', 'stale-environment'])(
  "a shell's marker cannot say `%s` for the worker",
  (words) => expect(read(`a${shellMarker(words)}b`)).toEqual(['ab']),
)

test.each(['hello', 'answer 1 x%00', 'no-shell'])('a marker without the secret cannot say `%s`', (words) =>
  expect(read(`a\x1e${OPENING}${words}\nb`)).toEqual(['ab']),
)

test('output that ends like the start of a marker comes before `closed`', () => {
  const tail = `\x1e${SHELL.slice(0, 9)}`
  expect(read(tail + workerMarker('closed'))).toEqual([tail, { type: 'closed' }])
})

/** The markers that the worker's own `reply` prints for each list of fields, whose index is its id. */
function replyInBash(answers) {
  const calls = answers.map((fields, id) => `asked=${id}; reply ${fields.map(quote).join(' ')}; printf '\\0'`)
  const input = [workerScript, `opening=${OPENING} secret=${SECRET}; exec 4>&1`, ...calls].join('\n')
  const env = { PATH: process.env.PATH, LC_ALL: 'C' }
  const printed = execFileSync('bash', ['--norc'], { input, env, maxBuffer: 2 ** 26 }).toString('latin1')
  return printed.split('\0').map((markers) => markers.split(/(?<=\n)/))
}

test(
  "answers come back exactly from the worker's `reply`, with their pieces mixed and cut anywhere",
  { tags: ['linux'] },
  async () => {
    const awkward = fc.constantFrom(
      '%',
      '%00',
      '%0A',
      '%25',
      '\n',
      '\r',
      ' ',
      '\\',
      '&',
      '*',
      '\x1e',
      '\x01',
      '界',
      '😀',
    )
    const run = fc.tuple(awkward, fc.nat(700)).map(([text, count]) => text.repeat(count))
    const unicode = fc.string({ unit: 'binary' }).map((text) => text.replaceAll('\0', ''))
    const field = fc.array(fc.oneof(awkward, run, unicode), { maxLength: 4 }).map((texts) => texts.join(''))
    const answers = [
      ...(await fc.sample(fc.array(field, { minLength: 1, maxLength: 4 }), { seed: seeded.seed, numRuns: 100 })),
      // Round the size of one piece.
      ...[896, 897, 898, 899, 900, 1797].map((length) => ['x'.repeat(length)]),
    ]
    const markers = replyInBash(answers)
    const expected = answers.map((fields, id) => ({ type: 'answer', id, fields }))
    expect(markers.filter((pieces) => pieces.length > 2).length).toBeGreaterThan(10)
    expect(read(markers.flat().join(''))).toEqual(expected)

    const ids = fc.uniqueArray(fc.nat(answers.length - 1), { minLength: 1, maxLength: 3 })
    await fc.assert(
      fc.property(ids, cuts, (chosen, at) => {
        const rounds = Math.max(...chosen.map((id) => markers[id].length))
        const mixed = Array.from({ length: rounds }, (_, round) => chosen.map((id) => markers[id][round] ?? ''))
        const messages = read(mixed.flat().join(''), at)
        expect(messages.sort((a, b) => a.id - b.id)).toEqual(expected.filter(({ id }) => chosen.includes(id)))
      }),
      seeded,
    )
  },
)
