// The card itself is tested in a browser, by tooling/lanes/web.
import { outputText } from '@dsh-wsl/host'
import { startRig } from '@dsh-wsl/tooling'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { seeded } from '../../core/test/seeded.ts'
import { readCall } from '../src/client/call.ts'
import { cardFacts, renderResult } from '../src/result.ts'

const lines = fc.array(
  fc.oneof(
    fc.string(),
    fc.constantFrom('[exit code: 1]', '[hint: a]', '(no output)', 'started background job wsl-1', '[stderr]'),
  ),
)
const stream = lines
  .map((all) => all.join('\n'))
  .map((text) => ({ text, truncated: false, totalBytes: Buffer.byteLength(text) }))
const ending = fc.constantFrom(
  [{ exitCode: 0 }, 'done'],
  [{ exitCode: 0, jobId: 'wsl-2' }, 'done'],
  [{ exitCode: 1 }, 'failed'],
  [{ signal: 'SIGKILL' }, 'failed'],
  [{ signal: 'SIGTERM', timedOut: true }, 'timedOut'],
  [{ kind: 'promoted', jobId: 'wsl-1' }, 'job'],
  [{ exitCode: 1, sandbox: { mode: 'read-only', denied: true, advice: ['[sandbox: b]'] } }, 'denied'],
)
const PLAIN = { kind: 'foreground', distro: 'Debian', workdir: '/srv', exitCode: null, signal: null, timedOut: false }
const outcome = fc
  .tuple(stream, stream, fc.subarray(['[hint: a]', '[note: two\nlines]']), ending)
  .map(([stdout, stderr, notes, [end, state]]) => ({
    result: { ...PLAIN, timeoutMs: 5, stdout, stderr, notes, ...end },
    state,
  }))

function settled(text, meta?) {
  const call = { argsRaw: '{"command":"make"}' }
  return { kind: 'tool-result', call, content: [{ type: 'text', text }], isError: false, meta }
}

test('the card gets back the output, the hints and the state, whatever the output imitates', async () => {
  await fc.assert(
    fc.property(outcome, ({ result, state }) => {
      const call = readCall(settled(renderResult(result), { wsl: cardFacts(result) }))
      expect(call.output.replace(/\n$/, '')).toBe(outputText(result).replace(/\n$/, ''))
      expect(call.hints.slice(0, result.notes.length)).toEqual(result.notes.map((note) => note.slice(1, -1)))
      expect(call).toMatchObject({ state, distro: 'Debian', confinement: result.sandbox?.mode ?? 'unconfined' })
    }),
    seeded,
  )
})

test('a result with no meta is never drawn as done unless it was, and claims no confinement', async () => {
  await fc.assert(
    fc.property(outcome, ({ result, state }) => {
      fc.pre(state !== 'done')
      const call = readCall(settled(renderResult(result)))
      expect(call).toMatchObject({ state: state === 'job' ? 'job' : 'failed', exitCode: result.exitCode ?? undefined })
      expect(call.confinement).toBeUndefined()
    }),
    seeded,
  )
})

test('any arguments give a card with text in it', async () => {
  const typed = fc.dictionary(fc.constantFrom('command', 'description', 'workdir', 'user'), fc.jsonValue())
  await fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), typed.map(JSON.stringify)), (argsRaw) => {
      const { command, summary, directory = '', user = '' } = readCall({ argsRaw })
      for (const text of [command, summary, directory, user]) expect(text).toBeTypeOf('string')
    }),
    seeded,
  )
})

test("the facts in the session's log do not grow with the output", () => {
  const withOutput = (text) => {
    const printed = { text, truncated: false, totalBytes: text.length }
    return cardFacts({ ...PLAIN, exitCode: 1, stdout: printed, stderr: printed, notes: [] })
  }
  expect(withOutput('x'.repeat(20_000))).toEqual(withOutput('x'))
})

test("a later host's page gets the tool's name, and a job's value says where it runs", async () => {
  await using rig = await startRig({ mode: 'workspace-write', config: { 'dsh-wsl-tool': { toolName: 'linux' } } })
  const injected = await rig.host.evaluate(({ ctx }) => {
    const table = []
    ctx.emit('webserver/index-inject', table)
    return table
  })
  expect(injected).toEqual([{ kind: 'html', placement: 'head', html: '<meta name="dsh-wsl-tool" content="linux">' }])

  const { value } = await rig.agent.call('linux', { command: 'true', run_in_background: true })
  expect(value).toMatchObject({ distro: 'Ubuntu', workdir: '/mnt/c/code/app', sandbox: { mode: 'workspace-write' } })
})
