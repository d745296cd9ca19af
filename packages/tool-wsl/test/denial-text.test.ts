// @module-tag unit
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { quote } from '../../core/src/protocol/bash.ts'
import { seeded } from '../../core/test/seeded.ts'
import { diagnose } from '../src/hints/diagnose.ts'
import { findComplaints } from '../src/hints/text/complaints.ts'
import { absolute, pathsInMessage } from '../src/hints/text/paths.ts'
import { parseScript } from '../src/hints/text/script.ts'

const noise = fc.string({
  unit: fc.constantFrom(...`ab/. '"\\\`$#;&|<>()\n:‘’\0`.split(''), '<<', 'cannot create ', 'EROFS'),
  maxLength: 80,
})
const name = fc.stringMatching(/^[a-z][a-z0-9_-]{0,8}$/)
const path = fc.array(name, { minLength: 1, maxLength: 4 }).map((names) => `/${names.join('/')}`)

test('quoted words and redirections are read back from any script', async () => {
  const word = noise.filter((text) => !text.includes('\\\n'))
  const step = fc.record({ words: fc.array(word, { maxLength: 4 }), outputs: fc.array(word, { maxLength: 2 }) })
  const separator = fc.constantFrom('; ', ' && ', ' | ', '\n', ' # a "comment\n', " <<'END'\nrm 'x\nEND\n", ' 2>&1 || ')
  await fc.assert(
    fc.property(fc.array(fc.tuple(step, separator), { maxLength: 5 }), (steps) => {
      const script = steps.map(
        ([{ words, outputs }, end]) =>
          ['A=1 run', ...words.map(quote), ...outputs.map((file) => `>${quote(file)}`)].join(' ') + end,
      )
      expect(parseScript(script.join(''))).toEqual(
        steps.map(([{ words, outputs }]) => ({ words: ['run', ...words], inputs: [], outputs })),
      )
    }),
    seeded,
  )
})

test('a path is found however a message sets it off', async () => {
  const forms = fc.constantFrom(
    "can't open '%': no",
    'make ‘%’: no',
    'x: %: no',
    'open "%"',
    'lock (%), no',
    'at unix://%.',
  )
  await fc.assert(
    fc.property(forms, path, (form, named) => {
      expect(pathsInMessage(form.replace('%', named))).toEqual([named])
    }),
    seeded,
  )
})

test('any text gives a bounded number of lines, and only paths that can be asked about', async () => {
  await fc.assert(
    fc.property(fc.array(noise, { maxLength: 200, size: 'max' }), (lines) => {
      const complaints = findComplaints('stderr', lines.join('\n'))
      expect(complaints.length).toBeLessThanOrEqual(72)
      const paths = complaints.flatMap(({ line }) => pathsInMessage(line)).flatMap((text) => absolute(text, '/a') ?? [])
      expect(paths.filter((text) => !/^\/[^\0]*$/.test(text))).toEqual([])
      expect(parseScript(lines.join('\n')).length).toBeLessThanOrEqual(101)
    }),
    { ...seeded, numRuns: seeded.numRuns / 10 },
  )
})

test.each([
  ['make', 0, 'built /home/dev/lib/x\n', '', 0],
  ['npm test', 0, '✓ fails if it cannot create a user\n✓ handles EROFS\n0 errors\n', '', 0],
  ['cat log', 0, "touch: cannot touch '/home/dev/x': Read-only file system\n", '', 0],
  ['ls nope', 2, '', "ls: cannot access 'nope': No such file or directory\n", 0],
  ['node a.js', 1, '', 'Error: no\n    at f (/home/dev/lib/b.js:1:2)\n', 0],
  [
    'touch ~/x ~/y',
    1,
    '',
    "touch: '/home/dev/x': Read-only file system\ntouch: '/home/dev/y': Read-only file system\n",
    1,
  ],
])('%j, exiting with %i, asks the distro as little as it can', async (command, code, stdout, stderr, expected) => {
  let questions = 0
  const ask = async () => (questions++, [])
  const evidence = {
    home: '/home/dev',
    workspace: '/srv/app',
    isWritable: (named) => named.startsWith('/srv/app'),
    isHidden: () => false,
    inPrivateTmp: () => undefined,
    inspect: async (paths) => (paths.length > 0 ? ask() : []),
    findGitFolder: ask,
    findClosedService: ask,
  }
  const probe = async () => (questions++, `/usr/bin/${command.split(' ')[0]}\n`)
  const running = {
    process: { sandbox: { evidence }, probe },
    distro: { identity: async () => ({ uid: 1000, environment: new Map() }) },
    directory: '/srv/app',
    confinedTo: 'workspace-write',
  }
  const run = () => diagnose(running, command, code, { stdout: { text: stdout }, stderr: { text: stderr } })
  // A program's first failure also finds out whether it is a Windows one.
  if (code !== 0) await run()
  questions = 0
  await run()
  expect(questions).toBe(expected)
})
