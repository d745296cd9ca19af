// @module-tag needs/ssh
// What the sandbox shows of the distro's own settings, devices and mounts.
import { existsSync } from 'node:fs'
import { openTerminal } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { addToRc, asRoot } from './helpers.ts'
import { agentIn, asUser, confined, startToolRig } from './tool-rig.ts'

// A second name for /dev/zero.
const MOCK_GPU = 'cp -a /dev/zero /dev/dxg'
const USE_GPU = 'head -c 3 /dev/dxg 2>/dev/null | wc -c'

let rig
beforeAll(async () => {
  rig = await startToolRig({ terminals: true })
  rig.standIn.mkdir('C:\\code\\app')
  await asRoot(
    rig.standIn,
    `${MOCK_GPU}
    mkdir -p /etc/ssh/ssh_config.d /usr/lib/vendor
    echo 'Include /etc/ssh/ssh_config.d/*.conf' > /etc/ssh/ssh_config
    echo 'Port 2201' > /etc/ssh/ssh_config.d/plain.conf
    echo 'User linked' > /usr/lib/vendor/ssh.conf; ln -s /usr/lib/vendor/ssh.conf /etc/ssh/ssh_config.d/linked.conf
    mkdir -p /mnt/wsl/data /mnt/wsl/docker-desktop; mount -t tmpfs disk /mnt/wsl/data
    install -d -o dev /mnt/wsl/data/proj /mnt/wsl/data/sibling
    mkdir /mnt/c/CODE; mount --bind /mnt/c/code /mnt/c/CODE`,
  )
})
afterAll(() => rig.stop())

test.each(['workspace-write', 'read-only'])("in %s, ssh accepts root's settings, linked ones too", async (mode) => {
  const agent = await rig.host.agent({ workspace: 'C:\\code\\app', mode })
  expect(await confined(agent, "ssh -G example.invalid | grep -E '^(user|port) '")).toBe('user linked\nport 2201\n')
  const { text } = await agent.call('wsl', { command: 'echo Port 1 > /etc/ssh/ssh_config.d/plain.conf' })
  expect(text).toContain('Read-only file system')
})

async function bytesFromGpu({ agent }) {
  const terminal = await openTerminal(agent)
  const { lines } = await terminal.send(USE_GPU)
  await terminal.close()
  return { command: (await confined(agent, USE_GPU)).trim(), terminal: lines.join() }
}

test('commands and terminals can use the GPU', async () => {
  expect(await bytesFromGpu(rig)).toEqual({ command: '3', terminal: '3' })
})

test('with `gpu: false` neither can', async () => {
  await using own = await startToolRig({ terminals: true, config: { 'dsh-wsl-tool': { gpu: false } } })
  await asRoot(own.standIn, MOCK_GPU)
  expect(await asUser(own, USE_GPU)).toBe('3\n')
  expect(await bytesFromGpu(own)).toEqual({ command: '0', terminal: '0' })
})

test('a workspace on a disk under /mnt/wsl is confined, and the rest of that folder stays hidden', async () => {
  const agent = await agentIn(rig, '/mnt/wsl/data/proj')
  expect(await confined(agent, 'echo kept > note; find /mnt/wsl -mindepth 1 ! -name resolv.conf')).toBe(
    '/mnt/wsl/data\n/mnt/wsl/data/proj\n/mnt/wsl/data/proj/note\n',
  )
  expect(await asUser(rig, 'cat /mnt/wsl/data/proj/note')).toBe('kept\n')
  expect((await agent.call('wsl', { command: 'touch ../beside' })).value.sandbox.denied).toBe(true)
})

test('a write to the workspace in another letter case gets the right spelling, and no offer to escalate', async () => {
  const { text, value } = await rig.wsl('touch /mnt/c/CODE/app/f')
  expect(value.notes).toEqual([expect.stringMatching(/\/mnt\/c\/CODE\/app is not .* Write \/mnt\/c\/code\/app\]$/)])
  expect(text).not.toContain('[sandbox:')
  expect(existsSync(rig.standIn.hostPath('C:\\code\\app\\f'))).toBe(false)
  expect((await rig.wsl('touch /mnt/c/CODE/f')).value.sandbox.denied).toBe(true)
})

test('in the distro, a folder that differs only in letter case is just another folder', async () => {
  await asUser(rig, 'mkdir notes Notes')
  const { value } = await (await agentIn(rig, '/home/dev/notes')).call('wsl', { command: 'touch ~/Notes/f' })
  expect(value).toMatchObject({ notes: [], sandbox: { denied: true } })
})

test('in read-only, a link that an rc file makes in the runtime folder, as fnm does, is on the PATH', async () => {
  rig.standIn.write('/home/dev/versions/22/bin/managed', '#!/bin/sh\necho version 22', { mode: 0o755 })
  addToRc(
    rig.standIn,
    `shells=$XDG_RUNTIME_DIR/fnm_multishells; mkdir -p $shells; link=$shells/$$_$RANDOM
    ln -s ~/versions/22 $link; PATH=$link/bin:$PATH`,
  )
  const agent = await rig.host.agent({ workspace: 'C:\\code\\app', mode: 'read-only' })
  expect(await confined(agent, 'managed')).toBe('version 22\n')
  expect(await confined(agent, 'managed')).toBe('version 22\n')
})
