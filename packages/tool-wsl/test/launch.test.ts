import { globSync } from 'node:fs'
import { startHost, startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

const failure = (pattern) => ({ isError: true, text: expect.stringMatching(pattern) })
const dockerDesktop = { name: 'docker-desktop', without: ['bash'] }

test('loading lists the distros and starts no worker', async () => {
  await using rig = await startRig()
  await expect
    .poll(() => rig.standIn.launches().map(({ args }) => args[0]), { timeout: 5000 })
    .toEqual(['--status', '--list'])
})

test('WSL_UTF8 and Chinese change nothing, and neither WSLENV nor a secret crosses', async () => {
  const env = { WSL_UTF8: '1', WSLENV: 'PLAIN:MY_TOKEN', PLAIN: 'p', MY_TOKEN: 't' }
  await using rig = await startRig({ env, wsl: { language: 'zh', distros: [{ name: 'Ubuntu' }, { name: 'Debian' }] } })
  expect((await rig.wsl('echo $WSL_DISTRO_NAME "<$PLAIN$MY_TOKEN>"')).text).toBe('Ubuntu <>\n')
  expect(await rig.wsl('true', { distro: 'Nope' })).toEqual(failure(/named "Nope".*installed: Ubuntu, Debian\./))
  expect(await rig.wsl('true', { distro: 'Ubuntu --exec touch' })).toEqual(failure(/No WSL distro is named/))
  expect(rig.standIn.launches().filter((launch) => 'MY_TOKEN' in launch.env)).toEqual([])
})

test.each(['stub', 'silent-stub'])('without WSL (%s) the host starts, and a call says so', async (installed) => {
  await using rig = await startRig({ wsl: { installed } })
  expect((await rig.host.call('bash', { command: 'echo up', description: 'check' })).text).toBe('up\n')
  expect(await rig.wsl('true')).toEqual(failure(/WSL is not installed.*wsl --install/))
  expect(rig.launchers()).toEqual([])

  rig.standIn.configure({ installed: 'yes' })
  await expect.poll(async () => (await rig.wsl('echo now')).text, { timeout: 10_000 }).toBe('now\n')
})

test('a missing wsl.exe is named', async () => {
  await using rig = await startRig({ wslPath: '/nowhere/wsl.exe' })
  expect(await rig.wsl('true')).toEqual(failure(/not installed: there is no \/nowhere\/wsl\.exe/))
})

test('a utility distro is passed over, and says what it lacks when named', async () => {
  await using rig = await startRig({ wsl: { distros: [dockerDesktop, { name: 'Debian' }] } })
  expect((await rig.wsl('echo $WSL_DISTRO_NAME')).text).toBe('Debian\n')
  expect(await rig.wsl('true', { distro: 'docker-desktop' })).toEqual(failure(/has no \/bin\/bash.*install bash/))
})

test.each([
  [[dockerDesktop], /only utility distros \(docker-desktop\).*wsl --install -d Ubuntu/],
  [[], /WSL has no distro.*wsl --install -d Ubuntu/],
  [[{ name: 'Slim', without: ['setsid'] }], /Slim lacks setsid.*util-linux/],
])('with the distros %j a call says what to install', async (distros, message) => {
  await using rig = await startRig({ wsl: { distros } })
  expect(await rig.wsl('true')).toEqual(failure(message))
})

test('a failed launch is an error in readable words, and the next one may succeed', async () => {
  await using rig = await startRig({ wsl: { language: 'zh', noise: true } })
  rig.standIn.configure({ failure: { code: 'Wsl/Service/E_ACCESSDENIED', message: '拒绝访问。' } })
  expect(await rig.wsl('true')).toEqual(failure(/^Error: Could not start Ubuntu.*拒绝访问。.*normal account/))
  rig.standIn.configure({ failure: { message: '发生了意外。' } })
  expect(await rig.wsl('true')).toEqual(
    failure(/^Error: Could not start Ubuntu: wsl.exe said "发生了意外。"\. Try once more/),
  )
  rig.standIn.configure({ failure: undefined })
  expect((await rig.wsl('echo fine')).text).toBe('fine\n')
})

test('the row sets the distro, the user, the name and the timeouts', async () => {
  const config = { distro: 'debian', user: 'root', toolName: 'linux', timeoutMs: 5000, maxTimeoutMs: 7000 }
  await using rig = await startRig({
    wsl: { distros: [{ name: 'Ubuntu' }, { name: 'Debian' }], oldBuild: true },
    config: { 'dsh-wsl-tool': config },
  })
  const call = (args) => rig.agent.call('linux', { command: 'echo $WSL_DISTRO_NAME $USER', ...args })
  expect(await call({})).toMatchObject({ text: 'Debian root\n', value: { timeoutMs: 5000 } })
  expect(await call({ distro: 'Ubuntu', timeoutMs: 1e12 })).toMatchObject({
    text: 'Ubuntu dev\n',
    value: { timeoutMs: 7000 },
  })
})

test('an unknown user is a launch error', { tags: ['real-wsl'] }, async () => {
  await using rig = await startRig({ config: { 'dsh-wsl-tool': { user: 'nobody-here' } } })
  expect(await rig.wsl('true')).toEqual(failure(/Could not start Ubuntu as nobody-here.*no such user/))
})

test.each([
  [{ distribution: 'Ubuntu' }, /unknown key distribution; the keys are: distro/],
  [{ wslPath: 'wsl.exe' }, /absolute path of wsl\.exe/],
  [{ distro: 'My Distro' }, /a distro name/],
])('the config %j is refused by name', async (config, message) => {
  await expect(startHost({ wslPath: '/bin/false', config: { 'dsh-wsl-tool': config } })).rejects.toThrow(message)
})

test('the installed bundle brings no copy of a host package, and the built-in tools work', async () => {
  await using rig = await startRig()
  // The rig itself adds this one, for the simulated 0.2.x host.
  const copies = globSync('node_modules/@deepseek-ai/*', { cwd: rig.host.profile })
  expect(copies.filter((path) => !path.endsWith('dsh-fs-patch'))).toEqual([])
  expect((await rig.host.call('bash', { command: 'echo built-in', description: 'check' })).text).toBe('built-in\n')
})
