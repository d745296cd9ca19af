// The lane's own wsl.exe, started from inside the host. The other files rely on what these show.
import { existsSync } from 'node:fs'
import { startWindowsRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

let rig
beforeAll(async () => (rig = await startWindowsRig({ install: [] })))
afterAll(() => rig?.stop())

/** `input`, `stdout` and `stderr` hold one byte a character. */
function wslExe(args, options = {}) {
  return rig.agent.evaluate(
    (_, { args, input = '', env }) => {
      const { status, stdout, stderr } = process.getBuiltinModule('node:child_process').spawnSync('wsl.exe', args, {
        input: Buffer.from(input, 'latin1'),
        env: { ...process.env, ...env },
        encoding: 'latin1',
      })
      return { status, stdout, stderr }
    },
    { args, ...options },
  )
}

test('every byte crosses on all three streams, and input ends', async () => {
  const input = String.fromCharCode(...Array(256).keys()).repeat(1000)
  const script = 'cat > /tmp/input; cat /tmp/input; cat /tmp/input >&2'
  expect(await wslExe(['--exec', '/bin/sh', '-c', script], { input })).toEqual({
    status: 0,
    stdout: input,
    stderr: input,
  })
})

test('the command line arrives raw', async () => {
  await wslExe(['--exec', '/bin/true', 'a "b" 你好', 'c d\\', ''])
  expect(rig.standIn.launches().at(-1).commandLine).toBe('--exec /bin/true "a \\"b\\" 你好" "c d\\\\" ""')
})

test("WSL's own -1 is 4294967295, and a command's 255 stays 255", async () => {
  expect((await wslExe(['-d', 'Nope'])).status).toBe(4294967295)
  expect((await wslExe(['--exec', '/bin/sh', '-c', 'exit 255'])).status).toBe(255)
})

test('WSL_UTF8 and WSLENV take effect', async () => {
  expect((await wslExe(['--list', '--quiet'])).stdout).toBe('U\0b\0u\0n\0t\0u\0\r\0\n\0')
  expect((await wslExe(['--list', '--quiet'], { env: { WSL_UTF8: '1' } })).stdout).toBe('Ubuntu\r\n')
  const env = { WSLENV: 'PLACE/p', PLACE: 'D:\\data' }
  expect((await wslExe(['--exec', '/usr/bin/printenv', 'PLACE'], { env })).stdout).toBe('/mnt/d/data\n')
})

test('killing wsl.exe ends the launch', async () => {
  const windowsPid = await rig.agent.evaluate(
    () => process.getBuiltinModule('node:child_process').spawn('wsl.exe', ['--exec', '/bin/sleep', '412']).pid,
  )
  await expect.poll(() => rig.running('/bin/sleep 412')).toHaveLength(1)
  const { pid } = rig.standIn.launches().at(-1)
  await rig.agent.evaluate((_, target) => process.kill(target), windowsPid)
  await expect.poll(() => [existsSync(`/proc/${pid}`), rig.running('/bin/sleep 412')]).toEqual([false, []])
})
