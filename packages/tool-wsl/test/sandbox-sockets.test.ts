// @module-tag real-wsl
// @module-tag kernel
// @module-tag bubblewrap
// A read-only mount does not stop a connection, so each socket file has to be hidden. All servers here are mocks.
import { randomUUID } from 'node:crypto'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { asRoot, patiently, startJob } from './helpers.ts'
import { describeEachUser, startConfined, textOf, unc } from './sandbox-helpers.ts'
import { CONNECT, SERVE } from './socket-mocks.ts'

describeEachUser('with %s as the default user', (defaultUser, home) => {
  let rig, agents, unique

  async function serve(standIn, kind, path, directory = '/') {
    const { stdout, stderr } = await standIn.run(`mkdir -p ${directory}; cd ${directory}; /srv/serve ${kind} '${path}'`)
    if (!/^\d+\n$/.test(stdout)) throw new Error(stderr)
    return stdout.trim()
  }

  beforeAll(async () => {
    async function prepare(standIn) {
      // The kernel's list has the sockets of other tests' distros too, so ours need names of their own.
      unique = randomUUID().slice(-6)
      await asRoot(standIn, 'mkdir -m 777 /srv/app')
      standIn.write('/srv/serve', SERVE, { mode: 0o755 })
      standIn.write('/srv/connect', CONNECT, { mode: 0o755 })
      await serve(standIn, 'stream', `${home}/${unique}.sock`)
    }
    // In the distro, because a 9p drive cannot hold a socket.
    const workspace = unc('/srv/app')
    rig = await startConfined({ defaultUser }, { prepare, workspace })
    const agentIn = (mode) => rig.host.agent({ mode, workspace })
    agents = {
      'workspace-write': rig.agent,
      'read-only': await agentIn('read-only'),
      'danger-full-access': await agentIn('danger-full-access'),
    }
  })
  afterAll(() => rig.stop())

  async function expectHidden(path) {
    const outcomes = {}
    for (const [mode, agent] of Object.entries(agents)) outcomes[mode] = await textOf(agent, `/srv/connect '${path}'`)
    expect(outcomes).toEqual({
      'workspace-write': 'closed\n',
      'read-only': 'closed\n',
      'danger-full-access': 'reached\n',
    })
  }

  test('a socket in the home is hidden', () => expectHidden(`${home}/${unique}.sock`))

  test.each([
    ["in a folder like tmux's", 'stream', '/var/tmp/tmux-%/default'],
    ['in the real /tmp', 'stream', '/tmp/tmux-%/default'],
    ['for datagrams', 'datagram', `${home}/datagram-%/s`],
    ['with a space in its name', 'stream', `${home}/my %/a b`],
    ["of the user's inside the workspace", 'stream', '/srv/app/foreign-%/s'],
    ["linked into place in ~/.ssh by ssh's method", 'linked', `${home}/.ssh/control-%`],
    ['linked into place elsewhere', 'linked', `${home}/control-%/s`],
  ])('a socket %s is hidden', async (_, kind, pattern) => {
    const path = pattern.replace('%', unique)
    await serve(rig.standIn, kind, path)
    await expectHidden(path)
  })

  test('a socket that was moved into ~/.ssh is hidden', async () => {
    await serve(rig.standIn, 'stream', `${home}/from-${unique}/s`)
    await rig.standIn.run(`mkdir -p .ssh/moved; mv from-${unique}/s .ssh/moved`)
    await expectHidden(`${home}/.ssh/moved/s`)
  })

  test('a socket that was bound by a relative name is hidden', async () => {
    await serve(rig.standIn, 'stream', 's', `${home}/relative-${unique}`)
    await expectHidden(`${home}/relative-${unique}/s`)
  })

  test('a socket is hidden under a second mount of its folder', async () => {
    await serve(rig.standIn, 'stream', `${home}/first-${unique}/s`)
    await asRoot(rig.standIn, `mkdir /srv/second; mount --bind ${home}/first-${unique} /srv/second`)
    await expectHidden('/srv/second/s')
  })

  test('a socket that appears between calls is hidden, and again after its server restarts', async () => {
    const path = `${home}/late-${unique}/s`
    for (const agent of Object.values(agents)) expect(await textOf(agent, `/srv/connect ${path}`)).toBe('closed\n')
    const pid = await serve(rig.standIn, 'stream', path)
    await expectHidden(path)
    expect(await rig.standIn.run(`kill ${pid} && rm ${path}`)).toMatchObject({ status: 0 })
    await serve(rig.standIn, 'stream', path)
    await expectHidden(path)
  })

  test.each([
    ['workspace-write', '/srv/app/own-%/s', 'read-only'],
    ['workspace-write', '/tmp/own-%/s', 'read-only'],
    ['read-only', '/tmp/reader-%/s', 'workspace-write'],
  ])("in %s a job's socket at %s is reached by later calls, but not from %s", async (mode, pattern, otherMode) => {
    const path = pattern.replace('%', unique)
    const connect = (from) => textOf(agents[from], `/srv/connect ${path}`)
    await startJob(agents[mode], `/srv/serve foreground ${path}`)
    await expect.poll(() => connect(mode), patiently).toBe('reached\n')
    for (let call = 0; call < 2; call++) expect(await connect(mode)).toBe('reached\n')
    expect(await connect(otherMode)).toBe('closed\n')
  })
})
