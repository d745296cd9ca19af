// @module-tag unit
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sourcedBy } from '../src/sandbox/startup-files.ts'
import { seeded } from './seeded.ts'

const sourced = (script) => sourcedBy(script, new Map([['HOME', '/home/dev']]))

test('each sourced file is found, however the line is spelled and whatever surrounds it', async () => {
  const spelling = fc.constantFrom(
    (name) => `~/${name}`,
    (name) => name,
    (name) => `"$HOME/${name}"`,
    (name) => `\${HOME}/'${name}'`,
    (name) => `"\${UNSET:-$HOME}"/${name}`,
    (name) => `$DIR/${name}`,
  )
  const statement = fc.constantFrom(
    (word) => `source ${word}`,
    (word) => `  .\t${word} argument # why`,
    (word) => `[ -s ${word} ] && \\. ${word}`,
    (word) => `if true; then . ${word}; fi`,
    (word) => `file=${word}; (source "$file")`,
    (word) => `for rc in ${word}; do . "$rc"; done`,
  )
  const noise = fc.constantFrom('', '# source ~/no', 'resource ~/no', './no x', '. $(no)', '. "$NO/x"', "echo it's")
  const name = fc.stringMatching(/^\.?[a-z][a-z0-9_*-]{0,8}$/)
  await fc.assert(
    fc.property(fc.array(fc.tuple(noise, statement, spelling, name)), (lines) => {
      const script = lines.map(([other, say, spell, file]) => `${other}\n${say(spell(file))}`).join('\n')
      expect(sourced(`export DIR=~\n${script}`)).toEqual(lines.map((line) => `/home/dev/${line[3]}`))
    }),
    seeded,
  )
})

test('`..` is left for the distro to resolve, since a link may come before it', () => {
  expect(sourced('. ~/link/../rc')).toEqual(['/home/dev/link/../rc'])
})

const PIECES = [
  '. ',
  'source ',
  'a=',
  'for a in ',
  '$a',
  '${a:-',
  '${b:-',
  '}',
  '"',
  "'",
  ' ',
  '\t',
  '\n',
  '#',
  'a',
  '~',
  '(',
]

test('any text gives absolute paths of a bounded length, with nothing left to expand', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 60, size: 'max' }), (text) => {
      const paths = sourced(`${text}\n. /last`)
      expect(paths.at(-1)).toBe('/last')
      for (const path of paths) expect(path).toMatch(/^\/[^$`]{0,4200}$/)
    }),
    seeded,
  )
})

// Processor time, which a busy machine does not stretch. Linear takes milliseconds, and quadratic seconds.
function expectQuick(start, unit) {
  const text = start.padEnd(65_536, unit)
  const before = process.threadCpuUsage()
  sourced(text)
  expect(process.threadCpuUsage(before).user / 1000, JSON.stringify([start, unit])).toBeLessThan(400)
}

test.each([
  ['', ' '],
  ['', 'a'],
  ['. ', '${b:-'],
  ['. ', '${b'],
  ['', ' a="'],
  ['', '. "a'],
  ['', `" a='`],
  [`a=${'x'.repeat(4096)} . `, '$a'],
  ['a=x', ' a=$a$a'],
  [`a=${'x/'.repeat(2000)}`, ' . $a'],
])('64 KiB of odd text takes linear time (%#)', expectQuick)

test('so does any short text, repeated', async () => {
  const text = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 4 })
  await fc.assert(fc.property(text, text, expectQuick), { ...seeded, numRuns: seeded.numRuns / 20, endOnFailure: true })
})
