// @module-tag needs/ssh
// @module-tag needs/gpg
// ssh-agent and gpg-agent are real. Docker and the other servers are mocks.
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { startGrantRig } from './grant-rig.ts'
import { addToRc } from './helpers.ts'

let rig
beforeAll(async () => {
  rig = await startGrantRig()
  await rig.sh('ssh-keygen -q -t ed25519 -N "" -C the-key -f key')
})
beforeEach(() => rig.prompts())
afterAll(() => rig.stop())

const startAgent = async (options = '') =>
  (await rig.sh(`eval "$(ssh-agent -s ${options})" >/dev/null; ssh-add -q key; echo $SSH_AGENT_PID`)).trim()
const serveAsRoot = (path) => rig.sh(`umask 0; /srv/serve stream '${path}'`, 'root')
const connect = (...paths) => paths.map((path) => `/srv/connect '${path}'`).join('; ')

test('ssh-agent is found where it listens, and again after it has restarted', async () => {
  const agent = await rig.agentIn()
  expect(await agent.run('ssh-add -l', ['ssh-agent'])).toMatch(/no socket of ssh-agent.*Ask the user to start/)
  const first = await startAgent()
  expect(await agent.run('ssh-add -l', ['ssh-agent'])).toContain('the-key')
  expect(await rig.prompts()).toEqual([
    expect.stringMatching(/your ssh-agent \(now at "\/tmp\/ssh-\w+\/agent\.\d+"\), and so sign and log in/),
  ])

  const keyless = (await rig.sh('eval "$(ssh-agent -s)" >/dev/null; echo $SSH_AGENT_PID')).trim()
  expect(await agent.run('ssh-add -l')).toContain('the-key')
  await rig.sh(`kill ${keyless}`)

  // Its socket file stays behind.
  await rig.sh(`kill -KILL ${first}; mkdir -p .ssh/agent`)
  const second = await startAgent('-a ~/.ssh/agent/s.1')
  expect(await agent.run('ssh-add -l')).toContain('the-key')
  expect(await (await rig.agentIn()).run('SSH_AUTH_SOCK=~/.ssh/agent/s.1 ssh-add -l')).toMatch(
    /Error connecting to agent/,
  )
  await rig.sh(`kill ${second}`)
})

test('the ssh-agent that an rc file names comes first', async () => {
  await rig.sh('ssh-agent -s >/dev/null')
  await startAgent('-a ~/named.sock')
  await rig.sh('ssh-agent -s >/dev/null')
  addToRc(rig.standIn, 'export SSH_AUTH_SOCK="$HOME/named.sock"')
  expect(await (await rig.agentIn()).run('ssh-add -l', ['ssh-agent'])).toContain('the-key')
})

test.each([
  ['the home', ':'],
  ['/run/user', 'install -d -m 700 -o dev /run/user/$(id -u dev)'],
])('gpg signs a commit through an agent whose socket is in %s', async (_, prepare) => {
  await rig.sh('gpgconf --kill gpg-agent')
  await rig.sh(prepare, 'root')
  await rig.sh(`gpg -K | grep -q Dev || gpg -q --batch --passphrase '' --quick-gen-key 'Dev <dev@example.invalid>' ed25519
    gpg -K >/dev/null; gpgconf --launch gpg-agent`)
  const agent = await rig.agentIn()
  const sign = 'git init -q; git commit -q -S --allow-empty -m signed && git log --format=%G? 2>/dev/null'
  expect(await agent.run(sign)).toMatch(/gpg failed to sign/)
  expect(await agent.run(sign, ['gpg-agent'])).toBe('G\n')
  expect(await rig.prompts()).toEqual([expect.stringContaining('S.gpg-agent"), and so sign and decrypt')])
  expect(await agent.run(sign, ['~/.gnupg'])).toBe('G\nG\n')
})

test("docker brings Docker Desktop's socket and programs, and its prompt says that it amounts to root", async () => {
  const desktop = '/mnt/wsl/docker-desktop'
  for (const name of ['docker', 'other']) await serveAsRoot(`${desktop}/sockets/${name}.sock`)
  await rig.sh(
    `ln -s ${desktop}/sockets/docker.sock /run/docker.sock; mkdir ${desktop}/cli-tools
    cp /srv/connect ${desktop}/cli-tools/docker; ln -s ${desktop}/cli-tools/docker /usr/bin/docker`,
    'root',
  )
  const agent = await rig.agentIn()
  const command = `/usr/bin/docker /var/run/docker.sock; /usr/bin/docker ${desktop}/sockets/other.sock; touch ${desktop}/cli-tools/x`
  expect(await agent.run(command, ['docker'])).toMatch(/^reached\nclosed\n[^]*Read-only/)
  expect(await rig.prompts()).toEqual([expect.stringContaining('amounts to root')])
})

test.each(['/run/postgresql', '/tmp', '/var/lib/server', '/home/dev/we[i]rd *'])(
  'a socket in %s opens by its path, and its neighbour stays hidden',
  async (folder) => {
    const [given, other] = ['.s.PGSQL.5432', 'other'].map((name) => `${folder}/${name}`)
    for (const path of [given, other]) await serveAsRoot(path)
    const agent = await rig.agentIn()
    expect(await agent.run(connect(given))).toMatch(/^closed/)
    expect(await agent.run(connect(given, other), [given])).toMatch(/^reached\nclosed\n/)
    await rig.sh(`rm '${given}'`, 'root')
    await serveAsRoot(given)
    expect(await agent.run(connect(given))).toBe('reached\n')

    await rig.sh(`ln -sf other '${given}'`, 'root')
    await serveAsRoot(`${folder}/new`)
    expect(await agent.run(connect(given))).toMatch(/^closed/)
    expect(await rig.prompts()).toHaveLength(1)
  },
)

test('a socket that starts programs is refused, and a hidden folder names its sockets', async () => {
  for (const path of ['/run/dbus/system_bus_socket', '/run/mysqld/mysqld.sock']) await serveAsRoot(path)
  const agent = await rig.agentIn()
  expect(await agent.run('true', ['/var/run/dbus/system_bus_socket'])).toMatch(/starts programs outside the sandbox/)
  expect(await agent.run('true', ['/run/mysqld'])).toMatch(/Allow a socket in it: \/run\/mysqld\/mysqld\.sock/)
  expect(await rig.prompts()).toEqual([])
})
