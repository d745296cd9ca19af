import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { commandsIn, finish, sh, standInForTest, start, wsl } from './helpers.ts'

const patience = { timeout: 10_000 }

test('killing the process group of wsl.exe only hangs up', async () => {
  const standIn = await standInForTest()
  const script = "setsid sleep 302 & sleep 303 & trap 'echo HUP >/tmp/signal; exit' HUP; wait"
  const child = start(standIn, sh(script))
  await expect.poll(() => commandsIn(standIn), patience).toEqual(expect.arrayContaining(['sleep 302', 'sleep 303']))
  process.kill(-Number(child.pid), 'SIGKILL')
  await finish(child)
  await expect.poll(() => commandsIn(standIn), patience).toEqual(['sleep 302'])
  expect(readFileSync(standIn.hostPath('/tmp/signal'), 'utf8')).toBe('HUP\n')
})

test('killing wsl.exe ends the input of a child that ignores the hang-up', async () => {
  const standIn = await standInForTest()
  const child = start(standIn, sh("trap '' HUP; echo ready; cat; touch /tmp/eof"))
  await once(child.stdout, 'data')
  child.kill('SIGKILL')
  await expect.poll(() => existsSync(standIn.hostPath('/tmp/eof')), patience).toBe(true)
})

test('a plain background job dies with its launch, and init reaps it', async () => {
  const standIn = await standInForTest()
  const { stdout } = await wsl(standIn, sh('sleep 304 & echo $!'))
  await expect.poll(async () => (await standIn.run(`test -e /proc/${stdout}`)).status, patience).toBe(1)
})

test.for([['--shutdown'], ['--terminate', 'ubuntu']])('%s ends clients with a silent 1', async (args) => {
  const standIn = await standInForTest()
  const client = finish(start(standIn, sh('touch ~/kept; exec sleep 305')))
  await expect.poll(() => commandsIn(standIn), patience).toEqual(['sleep 305'])
  const pid = standIn.processes()[0]?.pid
  expect((await wsl(standIn, args)).status).toBe(0)
  expect(existsSync(`/proc/${pid}`)).toBe(false)
  expect(await client).toMatchObject({ status: 1, stdout: '', stderr: '' })
  expect((await wsl(standIn, ['~', 'ls'])).stdout).toBe('kept\n')
})

test('launches that race to boot share one distro', async () => {
  const standIn = await standInForTest()
  const results = await Promise.all([1, 2, 3].map(() => wsl(standIn, sh('readlink /proc/self/ns/pid'))))
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0])
  expect(new Set(results.map(({ stdout }) => stdout)).size).toBe(1)
  expect(standIn.launches()).toHaveLength(3)
})

test('new launches hang while a running one serves', async () => {
  const standIn = await standInForTest()
  const worker = start(standIn, sh('echo ready; cat'))
  await once(worker.stdout, 'data')
  standIn.configure({ hang: 'launches' })
  const stuck = [start(standIn, ['true'])]
  expect((await wsl(standIn, ['-l', '-q'])).stdout).toBe('Ubuntu\r\n')
  standIn.configure({ hang: 'everything' })
  stuck.push(start(standIn, ['--status']))
  worker.stdin.end('alive')
  expect((await finish(worker)).stdout).toBe('alive')
  await setTimeout(400)
  expect(stuck.map((child) => child.kill())).toEqual([true, true])
})

test('a stopped distro takes the cold delay, and a running one the warm', async () => {
  const standIn = await standInForTest({ coldDelayMs: 600, warmDelayMs: 600_000 })
  for (const delay of [600, 400]) {
    const began = performance.now()
    await wsl(standIn, ['true'])
    expect(performance.now() - began).toBeGreaterThan(delay)
    standIn.configure({ coldDelayMs: 600_000, warmDelayMs: 400 })
  }
})

test('dispose ends everything and removes the root', async () => {
  const standIn = await standInForTest()
  await standIn.run('setsid -f sleep 306')
  const [survivor] = standIn.processes()
  await standIn.dispose()
  expect(survivor).toBeDefined()
  expect([existsSync(`/proc/${survivor?.pid}`), existsSync(standIn.root)]).toEqual([false, false])
})

test('distros die with the process that created them', async () => {
  const program = `
    const { createStandIn } = await import('${new URL('../../src/stand-in/index.ts', import.meta.url).href}')
    const standIn = await createStandIn()
    await standIn.run('setsid -f sleep 307')
    console.log(JSON.stringify({ root: standIn.root, pid: standIn.processes()[0].pid }))
    process.kill(process.pid, 'SIGKILL')`
  const { stdout } = await finish(spawn(process.execPath, ['--input-type=module', '-e', program], { detached: true }))
  const { root, pid } = JSON.parse(stdout) as { root: string; pid: number }
  onTestFinished(() => rmSync(root, { recursive: true, maxRetries: 5 }))
  await expect.poll(() => existsSync(`/proc/${pid}`), patience).toBe(false)
})
