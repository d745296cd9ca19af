// @module-tag needs/ssh
// @module-tag needs/gpg
// @module-tag needs/gcc
// @module-tag needs/venv
// @module-tag distros
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { startDenialRig } from './denial-rig.ts'
import { readJob, startJob } from './helpers.ts'

let rig, app, reader
beforeAll(async () => {
  rig = await startDenialRig()
  ;({ app, reader } = rig.agents)
})
beforeEach(() => rig.prompts())
afterAll(() => rig.stop())

const FULL = 'sandbox_permissions: "danger-full-access"'
const adviceOf = async (command, agent = app) => (await agent.call('wsl', { command })).value.sandbox.advice ?? []
const program = (path, text) => rig.standIn.write(path, `#!/bin/sh\n${text}`, { mode: 0o755 })

describe('the way on', () => {
  test.each([
    ['a deep new folder', `node -e "fs.mkdirSync('/home/dev/data/c/d', { recursive: true })"`, '/home/dev/data/c'],
    ['a new folder in the home', 'git clone -q ~/app ~/clone', '/home/dev/clone'],
    ['a folder to remove', 'rmdir ~/venvs/empty', '/home/dev/venvs'],
    ['a name with spaces', 'echo x > "/mnt/d/My Files/a b"', '/mnt/d/My Files'],
    ['a link out of /tmp', 'ln -sfn ~/data /tmp/out; touch /tmp/out/linked', '/home/dev/data'],
    ['a silent failure', 'touch ~/data/silent 2>/dev/null', '/home/dev/data'],
    ['an error in a log of its own', 'touch ~/data/logged >/tmp/log 2>&1; tail /tmp/log', '/home/dev/data'],
    ['another prefix of npm', 'npm install -g --prefix ~/prefix ~/app/cli.tgz >/dev/null', '/home/dev/prefix'],
    ['another repository', 'git -C ~/mono branch other', '/home/dev/mono/.git'],
    [
      'a local remote by name',
      'git clone -q ~/app c; cd c; git push -q "$(echo ~)/remote.git" HEAD',
      '/home/dev/remote.git',
    ],
    ['an agent', 'ssh-add -l | head', 'ssh-agent'],
    ['a signature', 'echo x | gpg --clearsign >/dev/null', 'gpg-agent'],
  ])('for %s is accepted, and works', async (_, command, entry) => {
    await rig.sh('mkdir -p venvs/empty "/mnt/d/My Files"')
    const agent = await rig.agentIn()
    expect(await adviceOf(command, agent)).toEqual([expect.stringContaining(`allow: ["${entry}"]`)])
    const retry = { command: `rm -rf c; ${command}`, allow: [entry], justification: 'It was denied.' }
    const { text, value } = await agent.call('wsl', retry)
    expect(value, text).toMatchObject({ exitCode: 0, sandbox: { denied: false } })
    expect(await rig.prompts()).toEqual([expect.stringContaining('It is confined')])
  })

  test('is given for each cause, the narrowest first', async () => {
    expect(await adviceOf('touch /usr/x ~/y ~/data/z /mnt/d/out/z')).toEqual([
      expect.stringContaining('allow: ["/home/dev/data","/mnt/d/out"]'),
      expect.stringContaining('user: "root"'),
      expect.stringContaining(FULL),
    ])
  })

  test.each([
    ['touch made', 'sandbox_permissions: "workspace-write"'],
    ['git branch made', 'sandbox_permissions: "workspace-write"'],
    ['touch ~/data/made', FULL],
    ['ssh-add -l', FULL],
    ['touch /usr/made', 'user: "root"'],
  ])('in read-only, for %j, is %s', async (command, way) => {
    expect(await adviceOf(command, reader)).toEqual([expect.stringContaining(way)])
  })

  test('does not say to run a script again if it has other steps', async () => {
    expect(await adviceOf('cd /tmp && touch ~/data/x | tail')).toEqual([expect.stringMatching(/\. Retry with allow/)])
    const text = await app.run('echo once >> count; touch ~/data/x')
    expect(text).toContain('repeat only what was denied')
    expect(text).not.toMatch(/retry/i)
  })

  test('reaches a job that exits 0', async () => {
    const id = await startJob(app, 'touch ~/data/x 2>&1 | cat')
    expect(await readJob(app, id, { wait: true })).toMatch(
      /access denied under workspace-write.*allow: \["\/home\/dev\/data"\]/,
    )
  })
})

describe('in any wording', () => {
  test.each([
    ['only "Permission denied"', 'mv', 'mv: Permission denied'],
    ['German', 'mv', 'mv: Das Dateisystem ist nur lesbar'],
    ['an unknown language', 'mv', 'mv: /home/dev/data/x: Kirjoitussuojattu'],
  ])('a mock that says %s is denied', async (_, name, message) => {
    program(`/srv/mocks/${name}`, `echo '${message}' >&2; exit 1`)
    expect(await adviceOf(`/srv/mocks/${name} README ~/data/x`)).toEqual([
      expect.stringContaining('["/home/dev/data"]'),
    ])
  })

  test("a file in the user's own /tmp is said to be hidden", async () => {
    await rig.sh('echo mine > /tmp/mine')
    expect(await adviceOf('cat /tmp/mine')).toEqual([expect.stringMatching(/hidden.*danger-full-access/)])
  })

  test('sudo is offered root', async () => {
    program('/srv/mocks/sudo', `echo 'sudo: The "no new privileges" flag is set' >&2; exit 1`)
    expect(await adviceOf('/srv/mocks/sudo true')).toEqual([expect.stringContaining('user: "root"')])
  })
})

test.each([
  'cat old.log 2>&1',
  'cat old.log; make missing 2>&1',
  `echo "touch: cannot touch '/home/dev/x': Read-only file system" >&2; make missing`,
  'false && touch ~/data/x',
  'cat /tmp/nowhere',
  'touch /sys/x',
  'git -c gpg.format=ssh -c user.signingkey=~/data/notes.txt -c gpg.ssh.program=false commit -S --allow-empty -m x',
  `python3 -c "import socket; socket.socket(socket.AF_UNIX).bind('dead.sock')"; node -e "net.connect('./dead.sock')"`,
  '$(echo touch) "$(printf \'/home/dev/nowhere/$(touch ~/ran)/x\')"',
])('%j is no denial', async (command) => {
  expect(await adviceOf(command)).toEqual([])
})

test('a path in the output stays text', async () => {
  program('/srv/mocks/odd', `echo 'cannot create "/home/dev/data/\`touch ran\`;touch ran*": Read-only file system' >&2`)
  expect(await adviceOf('/srv/mocks/odd')).toEqual([expect.stringContaining('["/home/dev/data"]')])
  expect(await rig.sh('find /home/dev -name "ran*"')).toBe('')
})

describe('Windows programs', () => {
  test("a docker that links into Docker Desktop's folder needs its grant, and no install", async () => {
    const tools = '/mnt/wsl/docker-desktop/cli-tools'
    program('/srv/mocks/docker', 'echo CONTAINER')
    program('C:\\Program Files\\nodejs\\docker', 'echo "the wrapper for Windows"; exit 1')
    // The distro has this machine's programs, which may include a real client.
    await rig.sh(
      `rm -f /usr/bin/docker /usr/local/bin/docker; mkdir -p ${tools}; cp /srv/mocks/docker ${tools}; ln -s ${tools}/docker /usr/bin`,
      'root',
    )
    const agent = await rig.agentIn()
    for (const command of ['docker ps', '/usr/bin/docker ps']) {
      const text = await agent.run(command)
      expect(text).toContain('allow: ["docker"]')
      expect(text).not.toContain('Install it')
    }
    expect(await agent.run('docker ps', ['docker'])).toBe('CONTAINER\n')
  })

  test("git's credential helper is offered full access", async () => {
    program('/srv/mocks/helper', 'cmd.exe /c echo >/dev/null && printf "username=a\\npassword=b\\n"')
    const command = 'git -c credential.helper=/srv/mocks/helper credential fill <<<url=https://example.invalid'
    expect(await adviceOf(command)).toEqual([expect.stringMatching(/credential helper.*danger-full-access/)])
    const escalated = { sandbox_permissions: 'danger-full-access', justification: 'To log in.' }
    expect(await app.run(command, undefined, escalated)).toContain('password=b')
  })
})

describe('a file that only the private /tmp has', () => {
  const REAL = /is really "(\/home\/dev\/\.cache\/dsh-wsl\/\w+\/tmp\/\w+)"/
  test.each([
    ['root', { user: 'root' }],
    ['escalated', { sandbox_permissions: 'danger-full-access', justification: 'A test needs it.' }],
  ])('is named by its real path before a call as %s prompts', async (name, access) => {
    await app.run(`echo kept > /tmp/${name}`)
    const [, real] = REAL.exec(await app.run(`cat </tmp/${name}`, undefined, access))
    expect(await rig.prompts()).toEqual([])
    expect(await app.run(`cat ${real}`, undefined, access)).toBe('kept\n')
    expect(await app.run(`cat </tmp/${name}`, undefined, access)).toContain('No such file')
    expect(await rig.prompts()).toHaveLength(2)
  })

  test('does not hold up a call that makes it, or one that stays in the sandbox', async () => {
    const agent = await rig.agentIn()
    await agent.run('echo kept | tee /tmp/made /tmp/read')
    expect(await agent.run('echo new > /tmp/made; cat /tmp/made', undefined, { user: 'root' })).toBe('new\n')
    expect(await agent.run('cat /tmp/read', ['~/venvs'])).toBe('kept\n')
  })
})

describe('git', () => {
  const CONFLICT = `git init -q; echo 0 > f; git add f; git commit -qm base; git checkout -qb topic; echo 1 > f; git commit -qam mine
    git checkout -q main; echo 2 > f; git commit -qam theirs; git checkout -q topic; git rebase main; echo 3 > f; git add f`

  test('a rebase goes on after a conflict, and nothing else passes for an edited message', async () => {
    const agent = await rig.agentIn()
    await agent.run(CONFLICT)
    expect(await agent.run('git rebase --continue &>/dev/null && git log --format=%s')).toBe('mine\ntheirs\nbase\n')
    const reword = 'GIT_SEQUENCE_EDITOR="sed -i s/^pick/reword/" git rebase -i main'
    for (const command of ['git commit --allow-empty', 'git commit --amend', 'git rebase -i main', reword])
      expect(await agent.run(command)).toMatch(/\[hint: there is no editor.*\n\[exit code: 1\]$/)
  })

  test('a checkout with autocrlf gets a hint that works, and real changes get none', async () => {
    await rig.sh(`cd /mnt/d; git init -q lf; cd lf; echo a | tee a b; git add .; git commit -qm first
      git -c core.autocrlf=true clone -q . ../crlf; touch -d tomorrow ../crlf/*; echo b | tee a b`)
    const [crlf, lf] = await Promise.all(['crlf', 'lf'].map((name) => rig.host.agent({ workspace: `D:\\${name}` })))
    const run = async (agent, command) => (await agent.call('wsl', { command })).text
    expect(await run(lf, 'git status')).not.toContain('[hint')
    const [, repair] = /\[hint: .*CRLF.*`(.*)`/.exec(await run(crlf, 'git status'))
    expect(await run(crlf, `${repair}; git status -s`)).toBe('(no output)')
  })

  test('a worktree with a Windows path gets a repair that works', async () => {
    await rig.sh(`cd /mnt/c/code; git clone -q ~/app main; git -C main worktree add -q ../w
      echo 'gitdir: C:/code/main/.git/worktrees/w' > w/.git; echo C:/code/w/.git > main/.git/worktrees/w/gitdir`)
    const agent = await rig.host.agent({ workspace: 'C:\\code\\w' })
    const run = async (command) => (await agent.call('wsl', { command })).text
    const [, repair] = /\[hint: .*Git for Windows.*`(.*)`/.exec(await run('git status'))
    expect(await run(`${repair}; git status -sb`)).toBe('## w\n')
    expect(await run('git commit --allow-empty -m x')).toContain('allow: ["/mnt/c/code/main/.git"]')
  })
})
