// @module-tag both-hosts
import { readFileSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { readJob, startJob } from './helpers.ts'

let rig
beforeAll(async () => (rig = await startRig()))
afterAll(() => rig.stop())

const bar = (last) => `printf '\\r\\033[32m━━━━━━━━\\033[0m %s' {1..${last}}`
const rawBar = (last) => Array.from({ length: last }, (_, n) => `\r\x1b[32m━━━━━━━━\x1b[0m ${n + 1}`).join('')
const LEFT_OUT = 'text overwritten after a CR or cursor move, and colour and cursor codes'
const GBK = "printf '\\xc4\\xe3\\xba\\xc3'"

test('bars collapse, the error between them stays, and the note names the raw output', async () => {
  const { text, value } = await rig.wsl(`${bar(3000)}; echo; echo error: disk full; ${bar(3000)}; exit 1`)
  const { spillPath } = value.stdout
  expect(text).toBe(
    `━━━━━━━━ 3000\nerror: disk full\n━━━━━━━━ 3000\n[left out: ${LEFT_OUT}; raw output: ${spillPath}]\n[exit code: 1]`,
  )
  expect(readFileSync(spillPath, 'utf8')).toBe(`${rawBar(3000)}\nerror: disk full\n${rawBar(3000)}`)
})

test('output that is still too long is cut after its colours have gone', async () => {
  const { text } = await rig.wsl("printf '\\033[31m%s\\033[0m\\n' {1..20000}")
  expect(text).toMatch(/^1\n2\n[\d\n]+\[…\][\d\n]+\[output truncated; left out: colour and cursor codes; raw output: /)
})

test('short output and CRLF line ends stay exact', async () => {
  expect((await rig.wsl(bar(3))).text).toBe(rawBar(3))
  expect((await rig.wsl("printf 'a,b\\r\\n%.0s' {1..3000}")).text).toBe('a,b\r\n'.repeat(3000))
})

test('data with CR line ends gets the note, and the file has all of it', async () => {
  const { text, value } = await rig.wsl("printf 'a,b\\r%.0s' {1..1000}")
  expect(text).toContain(LEFT_OUT)
  expect(readFileSync(value.stdout.spillPath, 'utf8')).toBe('a,b\r'.repeat(1000))
})

test("a program's nested call gets the exact output", async () => {
  const stdout = await rig.agent.evaluate(async ({ ctx, agent }, command) => {
    const tools = ctx.get('tools')
    const call = { name: 'wsl', agent, signal: new AbortController().signal, arguments: { command } }
    let parent
    const stop = ctx.on('tools/pre-execute', (exec, next) => ((parent ??= exec.token), next()))
    await tools.execute({ ...call, callId: 'outer' })
    stop()
    return (await tools.execute({ ...call, callId: 'nested', rootCallId: 'outer', parent })).value.stdout
  }, bar(500))
  expect(stdout).toEqual({ text: rawBar(500), truncated: false, totalBytes: Buffer.byteLength(rawBar(500)) })
})

test('output that is not UTF-8 gets a note, in a result and in a job, and a real U+FFFD gets none', async () => {
  const noted = /^\ufffd{3,4}\n\[not UTF-8: .*\]/
  expect((await rig.wsl(GBK)).text).toMatch(noted)
  expect(await readJob(rig.agent, await startJob(rig.agent, GBK), { wait: true })).toMatch(noted)
  expect((await rig.wsl("printf '\\xef\\xbf\\xbd'")).text).toBe('\ufffd')
})

test("a job's bar is read in its present state, and again when it has changed", async () => {
  const id = await startJob(
    rig.agent,
    `${bar(3000)}; printf '\\033[3'; until [ -e go ]; do sleep 0.02; done; printf 1m; ${bar(4000)}; echo; echo error; ${bar(5000)}`,
  )
  let seen = ''
  await expect.poll(async () => (seen += await readJob(rig.agent, id))).toContain('3000')
  const [, file] = /raw output: (.*)\]/.exec(seen)
  rig.standIn.write('C:\\code\\app\\go', '')
  const rest = await readJob(rig.agent, id, { wait: true })
  expect(rest).toMatch(/^━{8} 4000\nerror\n━{8} 5000\n(\[left out: .*\]\n)?\[status: completed/)
  expect(readFileSync(file, 'utf8')).toBe(`${rawBar(3000)}\x1b[31m${rawBar(4000)}\nerror\n${rawBar(5000)}`)
})
