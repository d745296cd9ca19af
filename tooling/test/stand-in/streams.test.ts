import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { commandsIn, finish, sh, standInForFile, standInForTest, start, wsl } from './helpers.ts'

const standIn = await standInForFile()

test('the child has three real pipes, which only root can reopen', async () => {
  const { stdout, stderr } = await wsl(standIn, sh('ls /proc/$$/fd; readlink /proc/$$/fd/[012]; echo x >/dev/stderr'))
  expect(stdout).toMatch(/^0\n1\n2\n(pipe:\[\d+\]\n){3}$/)
  expect(stderr).toContain('Permission denied')
  expect((await wsl(standIn, ['-u', 'root', ...sh('echo x >/dev/stderr')])).stderr).toBe('x\n')
})

test('the controlling pty discards output and never answers', async () => {
  const script = 'seq 50000 >/dev/tty; timeout --foreground 0.2 cat /dev/tty; echo $?; setsid -w cat /dev/tty'
  const { stdout, stderr } = await wsl(standIn, sh(script))
  expect(stdout).toBe('124\n')
  expect(stderr).toContain('No such device or address')
})

test('bytes and the end of input pass untouched', async () => {
  const input = randomBytes(3_000_000)
  expect((await wsl(standIn, ['-e', 'cat'], { input })).bytes.stdout.equals(input)).toBe(true)
})

test('chunkBytes cuts the streams and loses nothing', async () => {
  const chunked = await standInForTest({ chunkBytes: 5 })
  const input = randomBytes(2000)
  const child = start(chunked, ['-e', 'cat'])
  const chunks: Buffer[] = []
  child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk))
  child.stdin.end(input)
  await once(child, 'close')
  expect(Buffer.concat(chunks).equals(input)).toBe(true)
  expect(chunks.length).toBeGreaterThan(1)
})

test('a reader that waits holds the child back, and still gets everything', async () => {
  const child = start(standIn, sh('head -c 20000000 /dev/zero'))
  await once(child.stdout, 'readable')
  await setTimeout(150)
  expect(commandsIn(standIn)).toContain('head -c 20000000 /dev/zero')
  expect((await finish(child)).bytes.stdout.length).toBe(20_000_000)
})

test('wsl.exe ends with its child, though others hold the pipes', async () => {
  const { status, stdout } = await wsl(standIn, sh("trap '' HUP; sleep 301 & seq 30000"))
  expect([status, stdout.endsWith('\n30000\n')]).toEqual([0, true])
  expect(commandsIn(standIn)).toContain('sleep 301')
})

test('a holder that keeps writing meets a broken pipe', async () => {
  expect((await wsl(standIn, sh("trap '' HUP; yes & sleep 0.02"))).status).toBe(0)
  await expect.poll(() => commandsIn(standIn)).not.toContain('yes')
})
