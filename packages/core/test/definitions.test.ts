// @module-tag unit
import { execFileSync } from 'node:child_process'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { carriedState } from '../src/environment/carry-rules.ts'
import { Definitions } from '../src/environment/definitions.ts'
import { parseReport, reportScript } from '../src/environment/report.ts'
import { quote } from '../src/protocol/bash.ts'
import { seeded } from './seeded.ts'

const FENCE = 'f3nce0123'
const bash = (script) =>
  execFileSync('bash', ['--norc'], { input: script, encoding: 'utf8', env: { PATH: '/usr/bin:/bin', LANG: 'C.UTF-8' } })
const reportAfter = (rc) => bash(`${rc}\n${reportScript('/bin/bash', FENCE)}`)

function definitionsAfter(rc) {
  const report = parseReport(reportAfter(rc), FENCE)
  return new Definitions(carriedState(report.bash, report))
}

const oneOf = (characters: string) => fc.constantFrom(...Array.from(characters))
const awkward = fc.string({ unit: oneOf('ab \t\n\'"`$\\(){}[];|&#=!*%-你😀') })

test('any text in a function, an alias or a variable reaches the next bash', { tags: ['linux'] }, async () => {
  const texts = await fc.sample(awkward, { ...seeded, numRuns: Math.min(seeded.numRuns, 2000) })
  const rc = texts.map(
    (text, n) =>
      `v${n}=${quote(text)}; a${n}=(${quote(text)}); alias l${n}=${quote(text)}; f${n}() { printf '%s\\0' ${quote(text)}; }`,
  )
  const print = texts.map((_, n) => `f${n}; printf '%s\\0' "$v${n}" "\${a${n}[0]}" "\${BASH_ALIASES[l${n}]}"`)
  const printed = bash([definitionsAfter(rc.join('\n')).all(), ...print].join('\n'))
  expect(printed.split('\0').slice(0, -1)).toEqual(texts.flatMap((text) => [text, text, text, text]))
})

test('a report that is cut anywhere gives whole sections or none', { tags: ['linux'] }, async () => {
  const output = reportAfter("alias gs='git status'; up() { cd ..; }; trap 'echo noise' DEBUG")
  const whole = parseReport(output, FENCE)
  expect([...whole.bash.aliases, ...whole.bash.functions.keys()]).toEqual([['gs', 'git status'], 'up'])
  await fc.assert(
    fc.property(fc.nat(output.length - 1), (length) => {
      const report = parseReport(output.slice(0, length), FENCE)
      expect(report?.bash).toBeUndefined()
      expect([undefined, whole.environment]).toContainEqual(report?.environment)
      expect([undefined, [], ['gs', 'up']]).toContainEqual(report?.names)
    }),
    seeded,
  )
})

const definitions = new Definitions({
  aliases: new Map([['gs', 'git status']]),
  functions: new Map([['nvm', 'nvm () \n{ \n    :\n}\n']]),
  variables: new Map(),
  hasExtglob: false,
})

test('a name is found between any separators, and not inside a longer word', async () => {
  const separator = oneOf(' \t\n;&|(`"\'')
  const joiner = oneOf('a_-./0')
  await fc.assert(
    fc.property(awkward, separator, separator, awkward, (before, open, close, after) => {
      expect(definitions.neededBy(`${before}${open}nvm${close}${after}`)).toContain('nvm()')
    }),
    seeded,
  )
  await fc.assert(
    fc.property(awkward, joiner, (text, character) => {
      expect(definitions.neededBy(`${text}${character}nvm gs${character}${text}`)).toBe('')
    }),
    seeded,
  )
})

test.each([
  ['source env.sh', true],
  ['cd x && . ./env.sh', true],
  ['if [ -f e ]; then . e; fi', true],
  ['case $1 in a) . e ;; esac', true],
  ['source .venv/bin/activate && . ./env.sh', true],
  ['source "$PWD/.venv/bin/activate"; set -a; . .env', false],
  ['find . -name x', false],
  ['git add . && cp -r source target', false],
])('%s needs everything: %s', (script, needsAll) => {
  expect(definitions.neededBy(script)).toBe(needsAll ? definitions.all() : '')
})

test('tens of thousands of names can be searched for', () => {
  const aliases = new Map(Array.from({ length: 70_000 }, (_, n) => [`${n.toString(36)}.+`, `echo ${n}`]))
  const many = new Definitions({ aliases, functions: new Map(), variables: new Map(), hasExtglob: false })
  expect(many.neededBy('zz.+ zzz')).toMatch(/alias -- 'zz\.\+=echo 1295'\n/)
})
