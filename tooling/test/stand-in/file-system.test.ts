import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { commandsIn, standInForFile, standInForTest } from './helpers.ts'

const standIn = await standInForFile({ distros: [{ name: 'Ubuntu' }, { name: 'Debian' }] })
const sandbox = 'bwrap --ro-bind / / --unshare-pid --proc /proc --dev /dev --tmpfs /run --cap-drop ALL'

test('what root changes stays in its distro', async () => {
  const paths = ['/usr/bin', '/etc', '/srv', '/tmp', '/run', '/root', '/dev', ''].map(
    (folder) => `${folder}/${basename(standIn.root)}`,
  )
  expect((await standIn.run(`touch ${paths.join(' ')}`, { user: 'root' })).status).toBe(0)
  expect(paths.filter((path) => existsSync(path))).toEqual([])
  expect((await standIn.run(`ls ${paths.join(' ')}`, { distro: 'Debian', user: 'root' })).stdout).toBe('')
  expect((await standIn.run('test -w /proc/sys/kernel/hostname', { user: 'root' })).status).toBe(1)
})

test('drives are shared, and writable whoever made the file', async () => {
  mkdirSync(standIn.hostPath('D:\\data\\made'))
  writeFileSync(standIn.hostPath('D:\\data\\made\\log'), 'a')
  await standIn.run('cd /mnt/d/data/made && printf b >>log && printf c >new')
  expect((await standIn.run('cat /mnt/d/data/made/*', { distro: 'Debian' })).stdout).toBe('abc')
  expect(readFileSync(standIn.hostPath('/mnt/d/data/made/new'), 'utf8')).toBe('c')
})

test('write and mkdir leave things to dev', async () => {
  standIn.write('/home/dev/tc/bin/tool', '#!/bin/sh\necho ran', { mode: 0o755 })
  const folder = standIn.mkdir(`${standIn.root}/workspace`)
  expect((await standIn.run(`tc/bin/tool; stat -c %U tc ${folder}`)).stdout).toBe('ran\ndev\ndev\n')
  expect(() => standIn.hostPath('/etc/passwd')).toThrow('run()')
})

test('the running Node is at /opt/node, off the PATH', async () => {
  const { stdout } = await standIn.run('/opt/node/bin/node --version; [[ $PATH == */opt/node* ]] || echo off')
  expect(stdout).toBe(`${process.version}\noff\n`)
})

test('a hidden program can be installed, and stays', async () => {
  const bare = await standInForTest({ distros: [{ name: 'Ubuntu', without: ['bwrap', 'script'] }] })
  const found = async (): Promise<string> => (await bare.run('type -P bwrap script')).stdout
  expect(await found()).toBe('')
  bare.install('bwrap')
  expect(await found()).toBe('/usr/bin/bwrap\n')
  await bare.shutdown()
  expect(await found()).toBe('/usr/bin/bwrap\n')
})

test('the things that a sandbox must hide are there', async () => {
  const script = 'readlink /etc/resolv.conf; ls /mnt/wsl; touch seen; cd /mnt/wslg/distro/home/dev; ls seen; touch no'
  const { stdout, stderr } = await standIn.run(script)
  expect(stdout).toBe('/mnt/wsl/resolv.conf\nother-distro.txt\nresolv.conf\nseen\n')
  expect(stderr).toContain('Read-only file system')
})

test.for(['dev', 'root'])('a Windows program run by %s needs the interop socket', async (user) => {
  const command = '/mnt/c/Windows/System32/cmd.exe /c echo hi'
  const before = standIn.interopConnections()
  const confined = await standIn.run(`${sandbox} ${command}`, { user })
  expect(confined.stderr).toMatch(/^<3>WSL \(\d+ - \) ERROR: UtilConnectUnix:\d+: connect failed 2\n$/)
  expect(confined.status).toBe(1)
  expect((await standIn.run(`unset WSL_INTEROP; ${command}`, { user })).stdout).toBe('hi\r\n')
  await expect.poll(() => standIn.interopConnections()).toBe(before + 1)
})

test('processes() sees into a sandbox, and not into another distro', async () => {
  await standIn.run(`${sandbox} sleep 308 &`)
  await expect.poll(() => commandsIn(standIn)).toContain('sleep 308')
  expect(standIn.processes('Debian')).toEqual([])
})
