// @module-tag both-hosts
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

const twoDistros = { distros: [{ name: 'Ubuntu' }, { name: 'Debian' }] }
const soonIdle = { 'dsh-wsl-tool': { idleMs: 1000 } }
const where = async (agent, args) => {
  const terminal = await openTerminal(agent, args)
  const [line] = (await terminal.send('echo $WSL_DISTRO_NAME $USER $PWD')).lines
  await terminal.close()
  return line
}

test(
  'cwd takes every form, also once Windows has resolved it, and a bad one is an error',
  { tags: ['real-wsl', 'two-distros'] },
  async () => {
    await using rig = await startRig({ terminals: true, wsl: twoDistros, config: soonIdle })
    rig.standIn.mkdir('/home/dev/src')
    for (const [cwd, expected] of [
      ['D:\\data', 'Ubuntu dev /mnt/d/data'],
      ['\\\\wsl.localhost\\Debian\\srv', 'Debian dev /srv'],
      ['/home/dev/src', 'Ubuntu dev /home/dev/src'],
      ['~/src', 'Ubuntu dev /home/dev/src'],
      ['C:\\home\\dev\\src', 'Ubuntu dev /home/dev/src'],
      ['C:\\code\\app\\~\\src', 'Ubuntu dev /home/dev/src'],
      ['..', 'Ubuntu dev /mnt/c/code'],
    ]) {
      expect(await where(rig.agent, { cwd })).toBe(expected)
    }
    await expect(where(rig.agent, { cwd: 'missing' })).rejects.toThrow(/Cannot enter \/mnt\/c\/code\/app\/missing/)
    await expect(where(rig.agent, { cwd: 'R:\\team' })).rejects.toThrow(/R: is not mounted/)
    await expect.poll(() => rig.standIn.processes(), { timeout: 10_000 }).toEqual([])
  },
)

test("the tool's row sets the distro and user for the terminal too", async () => {
  const config = { 'dsh-wsl-tool': { distro: 'Debian', user: 'root' } }
  await using rig = await startRig({ terminals: true, wsl: twoDistros, config })
  expect(await where(rig.agent)).toBe('Debian root /mnt/c/code/app')
  expect(rig.standIn.launches().filter(({ args }) => args.includes('Ubuntu'))).toEqual([])
})

test('a failure to start names its cause', async () => {
  const distros = [{ name: 'Fedora', without: ['script'], osRelease: 'fedora' }]
  await using rig = await startRig({ terminals: true, wsl: { distros } })
  await expect(where(rig.agent)).rejects.toThrow(/`script`, which Fedora lacks.*dnf install -y util-linux-script/)
  const broken = 'printf "#!/bin/sh\\necho no more ptys >&2; exit 1" > /usr/bin/script; chmod +x /usr/bin/script'
  await rig.standIn.run(broken, { user: 'root' })
  await expect(where(rig.agent)).rejects.toThrow(/ended as it started: no more ptys/)
})

test.each([
  ['it is closed', (_rig, terminal) => terminal.close()],
  ['its shell exits', (_rig, terminal) => terminal.signal('SIGKILL').then(() => terminal.send('exit'))],
  ['the plugin is unloaded', (rig) => rig.host.setRowEnabled('dsh-wsl-terminal', false)],
  ['the host dies', (rig) => rig.host.kill()],
])('when %s nothing is left in Linux', { tags: ['real-wsl'] }, async (_, end) => {
  await using rig = await startRig({
    terminals: true,
    config: { ...soonIdle, 'dsh-wsl-terminal': { idleSilenceMs: 200 } },
  })
  const terminal = await openTerminal(rig.agent)
  await terminal.send('nohup sleep 411 >/dev/null & setsid sleep 411 & (trap "" HUP TERM; sleep 411)')
  await expect.poll(() => rig.running('sleep 411')).toHaveLength(3)
  await end(rig, terminal)
  await expect.poll(() => rig.standIn.processes(), { timeout: 10_000 }).toEqual([])
})

test('when WSL shuts down the terminal says so, and a new one opens', { tags: ['real-wsl'] }, async () => {
  await using rig = await startRig({ terminals: true })
  const { sessionId } = await openTerminal(rig.agent)
  await rig.standIn.shutdown()
  await expect.poll(async () => (await rig.agent.call('terminal_read', { sessionId })).text).toContain('link to WSL')
  expect(await where(rig.agent)).toBe('Ubuntu dev /mnt/c/code/app')
})

test('each distro has a type of its own, also one that is installed later', async () => {
  const distros = [{ name: 'Ubuntu-24.04' }, { name: 'docker-desktop' }, { name: 'Debian' }]
  await using rig = await startRig({ terminals: true, wsl: { distros } })
  expect(await where(rig.agent, { type: 'wsl-debian' })).toBe('Debian dev /mnt/c/code/app')
  expect(await rig.agent.prompt()).toContain('the type `wsl`, `wsl-ubuntu-24.04`, `wsl-debian`.')
  await expect(where(rig.agent, { type: 'wsl-debian', cwd: '\\\\wsl$\\Ubuntu-24.04\\srv' })).rejects.toThrow(
    /not in Debian/,
  )

  rig.standIn.configure({ distros: [distros[0], { name: 'Arch' }] })
  await expect.poll(() => where(rig.agent, { type: 'wsl-arch' }), { timeout: 5000 }).toMatch(/^Arch dev/)
  expect(await rig.agent.prompt()).toContain('the type `wsl`, `wsl-ubuntu-24.04`, `wsl-arch`.')
  await expect
    .poll(async () => (await rig.wsl('echo $WSL_DISTRO_NAME', { distro: 'arch' })).text, { timeout: 5000 })
    .toBe('Arch\n')
})
