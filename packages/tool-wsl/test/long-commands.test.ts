// @module-tag needs/curl
// @module-tag both-hosts
import { createServer } from 'node:net'
import { startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Config } from '../src/config.ts'
import { timeoutOf } from '../src/timeout.ts'
import { readJob } from './helpers.ts'

test.each([
  [undefined, undefined, { waitMs: 100, promotes: true }],
  [undefined, 500, { waitMs: 500, promotes: false }],
  [undefined, 501, { waitMs: 500, promotes: true, deadlineMs: 501 }],
  [false, undefined, { waitMs: 100, promotes: false }],
  [false, 501, { waitMs: 500, promotes: false }],
  [true, 50, { waitMs: 50, promotes: true }],
  [true, 501, { waitMs: 500, promotes: true }],
])('promoteOnTimeout %s, timeoutMs %s', (promoteOnTimeout, timeoutMs, expected) => {
  expect(timeoutOf(timeoutMs, Config.parse({ timeoutMs: 100, maxTimeoutMs: 500, promoteOnTimeout }))).toEqual(expected)
})

let rig
beforeAll(async () => {
  rig = await startRig({ mode: 'workspace-write', config: { 'dsh-wsl-tool': { timeoutMs: 500, maxTimeoutMs: 1000 } } })
})
afterAll(() => rig.stop())

const finish = (id) => readJob(rig.agent, id, { wait: true })

test.each([
  ['the default timeout', undefined, 500],
  ['the cap on a far longer timeout', 1e12, 1000],
])('a command that reaches %s becomes a job, and runs to its end', async (_name, timeoutMs, waitMs) => {
  const script = `echo first; until [ -e go${waitMs} ]; do sleep 0.02; done; echo second; exit 4`
  const { text, value } = await rig.wsl(script, { timeoutMs })
  expect(text).toMatch(
    new RegExp(`^first\\n.*\\[still running after ${waitMs}ms; moved to background job wsl-\\d+\\]$`, 's'),
  )
  rig.standIn.write(`C:\\code\\app\\go${waitMs}`, '')
  expect(await finish(value.jobId)).toBe('second\n[status: completed, exit code: 4]')
})

test('a timeout that the call gave ends the command', async () => {
  expect((await rig.wsl('sleep 431', { timeoutMs: 500 })).text).toContain('[timed out after 500ms]')
  expect(rig.running('sleep 431')).toEqual([])
})

test('a timeout above the cap ends the job', async () => {
  const { text, value } = await rig.wsl('sleep 432', { timeoutMs: 1300 })
  expect(text).toContain('[note: a call waits at most 1000ms, so the timeout of 1300ms now applies to the job]')
  expect(await finish(value.jobId)).toContain('[status: killed, timed out after 1300ms]')
  expect(rig.running('sleep 432')).toEqual([])
})

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await new Promise((resolve) => server.once('listening', resolve))
  const { port } = server.address()
  await new Promise((resolve) => server.close(resolve))
  return port
}

test('one call starts a server and waits until it answers, and fails if it never does', async () => {
  await using rig = await startRig({ mode: 'workspace-write' })
  const port = await freePort()
  const serve = (server, retries) =>
    rig.wsl(`${server} & curl -sI --retry ${retries} --retry-all-errors localhost:${port}`)

  expect((await serve('no-such-server', 1)).text).toMatch(/no-such-server: command not found[^]*\[exit code: 7\]$/)

  rig.standIn.write('C:\\code\\app\\page', 'hello')
  const { value } = await serve(`(sleep 0.5; exec python3 -m http.server -b 127.0.0.1 ${port})`, 5)
  expect(value.stdout.text).toContain('200 OK')
  expect(value).toMatchObject({ kind: 'foreground', exitCode: 0, jobId: expect.any(String) })
  expect((await rig.wsl(`curl -s localhost:${port}/page`)).text).toBe('hello')
  await expect.poll(() => readJob(rig.agent, value.jobId)).toContain('GET /page')
})
