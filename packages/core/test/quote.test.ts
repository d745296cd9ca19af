// @module-tag unit
import { execFileSync } from 'node:child_process'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { call } from '../src/protocol/bash.ts'

test('real bash reads any quoted text back unchanged', { tags: ['linux'] }, async () => {
  const piece = fc.oneof(
    fc.constantFrom("'", '"', '$(x)', '`', '\\', '\n', '~', '*', '!', '#', '{a,b}'),
    fc.string({ unit: 'binary' }),
  )
  const text = fc.array(piece).map((pieces) => pieces.join('').replaceAll('\0', ''))
  const texts = await fc.sample(text, { seed: 20270102, numRuns: 500 })
  const printed = execFileSync('bash', [], { input: call('printf', '%s\\0', ...texts), env: { LC_ALL: 'C' } })
  expect(printed.toString().split('\0').slice(0, -1)).toEqual(texts)
})
