// @module-tag both-hosts
// @module-tag real-wsl
import { startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

const ODD = "我的 项目 & $(touch pwned) 'x'"
let rig
beforeAll(async () => {
  rig = await startRig({ wsl: { distros: [{ name: 'Ubuntu' }, { name: 'Debian' }] } })
  for (const path of ['C:\\code\\app\\pkg\\a', `C:\\code\\${ODD}`, '/srv/api', '/home/dev/src']) rig.standIn.mkdir(path)
})
afterAll(() => rig.stop())

test.each([
  [undefined, '/mnt/c/code/app'],
  ['/mnt/d/data', '/mnt/d/data'],
  ['pkg/a', '/mnt/c/code/app/pkg/a'],
  ['.\\pkg\\a\\', '/mnt/c/code/app/pkg/a'],
  ['\\\\WSL$\\ubuntu\\srv\\api', '/srv/api'],
  ['"d:/data"\r\n', '/mnt/d/data'],
  ['~', '/home/dev'],
  ['~/src', '/home/dev/src'],
  [`C:\\code\\${ODD}`, `/mnt/c/code/${ODD}`],
])('workdir %j', async (workdir, expected) => {
  expect((await rig.wsl('pwd', { workdir })).text).toBe(`${expected}\n`)
})

test.each([
  ['R:\\team\\app', /^Error: R: is not mounted in Ubuntu.*mount -t drvfs R: \/mnt\/r/],
  ['\\\\nas\\team', /^Error: \\\\nas\\team is not mounted/],
  ['missing', /^Error: Cannot enter \/mnt\/c\/code\/app\/missing in Ubuntu.*did not run/],
  ['/root', /^Error: Cannot enter \/root/],
  ['/etc/passwd', /^Error: Cannot enter \/etc\/passwd/],
])('workdir %j is an error, and the command does not run', async (workdir, message) => {
  expect((await rig.wsl('touch made /tmp/made', { workdir })).text).toMatch(message)
  const found = await rig.standIn.run('find /tmp /home /mnt/c/code /mnt/d/data -name made', { user: 'root' })
  expect(found).toMatchObject({ stdout: '', status: 0 })
})

test('a UNC directory chooses its distro, and never runs in another', async () => {
  const inDebian = await rig.host.agent({ workspace: '\\\\wsl.localhost\\debian\\home\\dev' })
  const where = async (args) => (await inDebian.call('wsl', { command: 'echo $WSL_DISTRO_NAME $PWD', ...args })).text
  expect(await where({})).toBe('Debian /home/dev\n')
  expect(await where({ workdir: '/tmp' })).toBe('Debian /tmp\n')
  expect(await where({ workdir: '/tmp', distro: ' "UBUNTU" ' })).toBe('Ubuntu /tmp\n')
  expect(await where({ distro: 'Ubuntu' })).toMatch(/^Error: .* is in the distro debian, not in Ubuntu/)
})

test('a POSIX workspace is a Linux path', { tags: ['posix-host'] }, async () => {
  expect((await rig.host.call('wsl', { command: 'pwd' })).text).toBe(`${rig.host.workspace}\n`)
})

test('drives that are mounted at / are found beside a stale /mnt/c', { tags: ['stand-in'] }, async () => {
  await using moved = await startRig({ wsl: { automountRoot: '/' } })
  expect((await moved.wsl('pwd; ls -A /mnt/c')).text).toBe('/c/code/app\n')
})
