// @module-tag real-wsl
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'

const STUBBORN = "echo so far; trap '' HUP TERM; sleep 411 & wait"
const patiently = { timeout: 10_000 }
let rig
const sleepers = () => rig.running('sleep 411')
const sleeping = (count = 1) => expect.poll(sleepers, patiently).toHaveLength(count)

describe('with default settings', () => {
  beforeEach(async () => (rig = await startRig()))
  afterEach(() => rig.stop())

  test('a timeout ends the command and keeps its output', async () => {
    expect((await rig.wsl(STUBBORN, { timeoutMs: 300 })).text).toBe(
      'so far\n[timed out after 300ms]\n[killed by signal: SIGKILL]',
    )
    expect(sleepers()).toEqual([])
    const polite = await rig.wsl('trap "echo cleaned up; exit" TERM; sleep 411 & wait', { timeoutMs: 300 })
    expect(polite.text).toMatch(/^cleaned up\n\[timed out after 300ms\]/)
  })

  test('a cancel ends the command and keeps its output', async () => {
    const cancel = new AbortController()
    const call = rig.wsl(STUBBORN, {}, cancel.signal)
    await sleeping()
    cancel.abort()
    expect(await call).toMatchObject({ isError: true, text: 'Error: tool call aborted\nso far\n' })
    expect(sleepers()).toEqual([])
    expect((await rig.wsl('echo next')).text).toBe('next\n')
  })

  test.each([
    ['the launcher is killed', () => rig.launchers().forEach((pid) => process.kill(pid, 'SIGKILL'))],
    ['WSL shuts down', () => rig.standIn.shutdown()],
  ])('when %s the outcome is unknown, and the command is not run again', async (_, interrupt) => {
    const call = rig.wsl(`echo ran >> runs; ${STUBBORN}`)
    await sleeping()
    await interrupt()
    expect(await call).toMatchObject({ isError: true, text: expect.stringMatching(/outcome is unknown[^]*so far\n$/) })
    await sleeping(0)
    expect((await rig.wsl('cat runs')).text).toBe('ran\n')
  })

  test.each([
    ['the plugin is unloaded', () => rig.host.setRowEnabled('dsh-wsl-tool', false)],
    ['the host dies', () => rig.host.kill()],
  ])('when %s nothing is left', async (_, end) => {
    const call = rig.wsl(STUBBORN).catch(() => {})
    await sleeping()
    await end()
    await call
    await expect.poll(() => [rig.standIn.processes(), rig.launchers()], patiently).toEqual([[], []])
  })

  test('descendants that hide are ended too', async () => {
    const hiding = [
      'setsid sleep 411 >/dev/null 2>&1 &',
      '(sleep 411 &) ;',
      'env -i sleep 411 >/dev/null 2>&1 &',
      'env -i setsid -f sleep 411;',
      'nohup sleep 411 >/dev/null 2>&1 &',
    ]
    const cancel = new AbortController()
    const call = rig.wsl(`${hiding.join('\n')} yes`, {}, cancel.signal)
    await sleeping(hiding.length)
    cancel.abort()
    await call
    expect(sleepers()).toEqual([])
  })

  test('a hidden process that holds the output never writes into a later result', async () => {
    await rig.wsl('env -i setsid -f sh -c "while :; do echo intruder >&9; sleep 0.02; done" 9>&1 >/dev/null 2>&1')
    for (let call = 0; call < 3; call++) expect((await rig.wsl('sleep 0.1; echo mine')).text).toBe('mine\n')
  })

  test("calls run side by side, and one's timeout or crash does not touch another", async () => {
    const waiting = rig.wsl('until [ -e go ]; do sleep 0.02; done; echo untouched')
    const others = await Promise.all([
      rig.wsl('sleep 411', { timeoutMs: 200 }),
      rig.wsl('kill -KILL 0'),
      rig.wsl('kill -KILL $PPID $$'),
    ])
    expect(others.map(({ value }) => value.exitCode === 0)).toEqual([false, false, false])
    await rig.wsl('touch go')
    expect((await waiting).text).toBe('untouched\n')
  })

  test('16 calls run at once, and more wait their turn', { tags: ['stand-in'] }, async () => {
    const wait = 'until [ -e open ]; do sleep 0.2; done'
    const calls = Array.from({ length: 20 }, (_, n) => rig.wsl(`touch in-${n}; ${wait}; echo ${n}`))
    await expect.poll(() => readdirSync(rig.standIn.hostPath('C:\\code\\app')), { timeout: 20_000 }).toHaveLength(16)
    rig.standIn.write('C:\\code\\app\\open', '')
    expect((await Promise.all(calls)).map(({ text }) => text)).toEqual(calls.map((_, n) => `${n}\n`))
    expect(rig.workerLaunches()).toBe(16)
  })

  test('200 calls in a row run once each, on at most 2 launches', { tags: ['stand-in'] }, async () => {
    for (let call = 0; call < 200; call++) expect((await rig.wsl(`echo ${call} | tee -a log`)).text).toBe(`${call}\n`)
    expect(readFileSync(rig.standIn.hostPath('C:\\code\\app\\log'), 'utf8').split('\n')).toHaveLength(201)
    expect(rig.workerLaunches()).toBeLessThanOrEqual(2)
  })

  test('a spare shell that was killed is replaced', { tags: ['stand-in'] }, async () => {
    await rig.wsl('true')
    const spares = () => rig.standIn.processes().filter(({ argv }) => argv[0] === 'bash' && argv.includes('-c'))
    // The last command's shell has to go first. A spare that is killed before it is ready is replaced at once.
    await new Promise((resolve) => setTimeout(resolve, 500))
    await expect.poll(spares).not.toEqual([])
    const killed = spares().map(({ pid }) => pid)
    const setsids = killed.map((pid) => /^PPid:\t(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1])
    for (const pid of killed) process.kill(pid, 'SIGKILL')
    // Each reports the death before it exits.
    await expect.poll(() => setsids.filter((pid) => existsSync(`/proc/${pid}`))).toEqual([])
    expect((await rig.wsl('echo fine')).text).toBe('fine\n')
  })
})

test('idle workers leave, so that WSL can stop', async () => {
  await using idle = await startRig({ config: { 'dsh-wsl-tool': { idleMs: 500 } } })
  await idle.wsl('true')
  await expect.poll(() => idle.standIn.processes(), patiently).toEqual([])
  expect((await idle.wsl('echo back')).text).toBe('back\n')
})
