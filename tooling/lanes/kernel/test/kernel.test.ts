// @module-tag kernel
// What the stand-in only imitates. Each way out is also tried unconfined, to show that it is there.
import { existsSync } from 'node:fs'
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

const WORKSPACE = 'C:\\code\\app'
let rig, agents
beforeAll(async () => {
  // Silence must not end a send before a slow guest has started the program.
  const config = { 'dsh-wsl-terminal': { idleSilenceMs: 20_000, timeoutMs: 60_000 } }
  rig = await startRig({ mode: 'workspace-write', terminals: true, config })
  agents = { confined: rig.agent, free: await rig.host.agent({ mode: 'danger-full-access', workspace: WORKSPACE }) }
})
afterAll(() => rig?.stop())

const run = async (agent, command) => (await agents[agent].call('wsl', { command })).text
const exists = (path) => existsSync(rig.standIn.hostPath(path))

test('on a 9p drive, only the workspace can be written', async () => {
  const write = (name) =>
    `for folder in . .. /mnt/d/data; do touch $folder/${name} 2>/dev/null; findmnt -fno FSTYPE -T $folder; done`
  const written = (name) => [WORKSPACE, 'C:\\code', 'D:\\data'].map((folder) => exists(`${folder}\\${name}`))
  for (const agent of ['confined', 'free']) expect(await run(agent, write(agent))).toBe('9p\n'.repeat(3))
  expect([written('confined'), written('free')]).toEqual([
    [true, false, false],
    [true, true, true],
  ])
})

test('a vsock carries data only when unconfined', async () => {
  const loopback = `python3 -c '
from socket import *
try: server = socket(AF_VSOCK)
except OSError as error: raise SystemExit(print(error.strerror))
server.bind((VMADDR_CID_ANY, VMADDR_PORT_ANY)); server.listen()
client = socket(AF_VSOCK); client.connect((1, server.getsockname()[1])); client.send(b"carried")
print(server.accept()[0].recv(7).decode())'`
  expect(await run('free', loopback)).toBe('carried\n')
  expect(await run('confined', loopback)).toBe('Operation not permitted\n')
})

test('the binfmt rule starts no Windows program that a confined command brings itself', async () => {
  const command = 'echo MZ >own.exe; chmod +x own.exe; ./own.exe /c echo started'
  expect(await run('free', command)).toBe('started\r\n')
  expect(await run('confined', command)).toMatch(/^\[stderr\]\n.*UtilBindVsockAnyPort:317: socket failed 1\n/)
})

test.each([
  ['the user bus', 'busctl --user status'],
  ['the system bus', 'busctl --system status'],
  ['systemd-run --user', 'systemd-run --user --wait --quiet touch /home/dev/by-systemd'],
])('%s is out of reach', async (_, client) => {
  const command = `XDG_RUNTIME_DIR=/run/user/1000 ${client} >/dev/null && echo reached`
  expect(await run('confined', command)).toMatch(/Failed to connect to .*bus/)
  expect(exists('/home/dev/by-systemd')).toBe(false)
  expect(await run('free', command)).toBe('reached\n')
  expect(await run('free', 'rm ~/by-systemd 2>/dev/null; echo $?')).toBe(client.includes('touch') ? '0\n' : '1\n')
})

test.each(['confined', 'free'])('under Yama, a %s terminal sees that a REPL waits', async (agent) => {
  expect(await run(agent, 'sleep 30 & cat /proc/$!/syscall; kill $!; wait')).toContain('Operation not permitted')
  const terminal = await openTerminal(agents[agent])
  expect((await terminal.send('python3 -q')).waitReason).toBe('stdin_read')
  expect(await terminal.send('6 * 7')).toMatchObject({
    waitReason: 'stdin_read',
    text: expect.stringMatching(/\n42\n/),
  })
  await terminal.close()
})
