// @module-tag unit
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { ALLOW_FORMS, parseAllowEntry } from '../src/grants/entry.ts'
import { exactly } from '../src/grants/services.ts'
import { call } from '../src/protocol/bash.ts'
import survey from '../src/protocol/survey.sh'
import { seeded } from './seeded.ts'

const CURRENT = { kind: 'linux', distro: 'Ubuntu', path: '/srv/app' }

test.each([
  [' "SSH-Agent"\r\n', 'ssh-agent'],
  ['\ufeffgit', 'git'],
  ['./git', { ...CURRENT, path: '/srv/app/git' }],
  ['..\\lib', { ...CURRENT, path: '/srv/lib' }],
  ['~\\data', { kind: 'home', path: 'data' }],
  ["'d:/data'", { kind: 'windows', root: 'D:', path: '/data' }],
])('the entry %j is understood', (typed, entry) => expect(parseAllowEntry(typed, CURRENT)).toEqual(entry))

test('any text is a name, an absolute place, or an error that lists the forms', async () => {
  const unit = fc.constantFrom('git', 'C:', '/', '\\', '~', '.', '"', ' ', 'a', '\0')
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 6 }), (typed) => {
      let entry
      try {
        entry = parseAllowEntry(typed)
      } catch (error) {
        expect(error.message).toContain(ALLOW_FORMS)
        return
      }
      expect(entry === 'git' || entry.kind === 'home' || entry.path.startsWith('/')).toBe(true)
    }),
    seeded,
  )
})

test('an exact pattern matches its own file in bash, and no other', { tags: ['linux'] }, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'patterns-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const name = fc.string({ unit: fc.constantFrom(...'a*?[]\\!^- '.split('')), minLength: 1, maxLength: 4 })
  const paths = [...new Set(await fc.sample(name, { ...seeded, numRuns: 300 }))].map((each) => join(folder, each))
  for (const path of paths) writeFileSync(path, '')
  const expansions = paths.map((path) => `${call('expand_pattern', exactly(path))}; printf '%s\\n' "\${paths[@]}"`)
  expect(execFileSync('bash', ['--norc'], { input: [survey, ...expansions].join('\n'), encoding: 'utf8' })).toBe(
    `${paths.join('\n')}\n`,
  )
})
