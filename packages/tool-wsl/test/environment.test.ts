// @module-tag real-wsl
import { appendFileSync, readFileSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

const addToRc = (rig, lines) => appendFileSync(rig.standIn.hostPath('/home/dev/.bashrc'), `\n${lines}\n`)
const addProgram = (rig, path, says) => rig.standIn.write(path, `#!/bin/sh\necho ${says}\n`, { mode: 0o755 })

test('what .bashrc adds after its early return is there, and its banner is not', async () => {
  await using rig = await startRig()
  addProgram(rig, '/home/dev/tc/bin/tool', 'found')
  addToRc(
    rig,
    `echo WELCOME; echo NOISE >&2; PATH=~/tc/bin:$PATH; export ODD=$'it\\'s\\n$(id)' PAGER=less LC_ALL=xx_XX.UTF-8
    greet() { echo "hello $1"; }; export -f greet; echo run >> ~/rc-runs`,
  )
  expect((await rig.wsl('tool; greet you; echo "$ODD" $PAGER')).text).toBe("found\nhello you\nit's\n$(id) cat\n")
  for (let call = 0; call < 5; call++) await rig.wsl(`touch ~/unrelated-${call}`)
  expect(readFileSync(rig.standIn.hostPath('/home/dev/rc-runs'), 'utf8')).toBe('run\n')
})

test('a change to an rc file counts from the next call', async () => {
  await using rig = await startRig()
  await rig.wsl('cp ~/.bashrc ~/original')
  for (let round = 0; round < 5; round++) {
    await rig.wsl(`echo 'export ROUND=${round}' >> ~/.bashrc`)
    expect((await rig.wsl('echo $ROUND')).text).toBe(`${round}\n`)
  }
  await rig.wsl('mv ~/original ~/.bashrc')
  expect((await rig.wsl('echo ${ROUND-gone}')).text).toBe('gone\n')
})

test("nvm's node is found right after it is installed, with no change to an rc file", async () => {
  await using rig = await startRig()
  addToRc(rig, '[ -s ~/.nvm/alias/default ] && PATH=~/.nvm/versions/node/$(cat ~/.nvm/alias/default)/bin:$PATH')
  await rig.wsl('mkdir -p ~/.nvm/alias')
  for (const version of ['v98', 'v99']) {
    addProgram(rig, `/home/dev/.nvm/versions/node/${version}/bin/node`, version)
    await rig.wsl(`echo ${version} > ~/.nvm/alias/default`)
    expect((await rig.wsl('node')).text).toBe(`${version}\n`)
  }
})

test('after "command not found" the environment is read again', async () => {
  await using rig = await startRig()
  addToRc(rig, '[ -f /srv/env.sh ] && . /srv/env.sh')
  await rig.wsl('true')
  addProgram(rig, '/srv/bin/late', 'late')
  rig.standIn.write('/srv/env.sh', 'PATH=/srv/bin:$PATH')
  expect((await rig.wsl('late')).value.exitCode).toBe(127)
  expect((await rig.wsl('late')).text).toBe('late\n')
})

test('a login shell that fails does not stop the command', { tags: ['stand-in'] }, async () => {
  await using rig = await startRig({ wsl: { distros: [{ name: 'Ubuntu', loginShell: '/srv/broken' }] } })
  rig.standIn.write('/srv/broken', '#!/bin/sh\nexit 2\n', { mode: 0o755 })
  const { value } = await rig.wsl('echo ${UNSET_X:-ok}')
  expect(value).toMatchObject({ exitCode: 0, stdout: { text: 'ok\n' }, stderr: { text: '' } })
  expect(value.notes).toEqual([expect.stringContaining('/srv/broken ended before it ran a command')])
})

test('an rc file that hangs is given up once, and tried again when it changes', async () => {
  await using rig = await startRig()
  addToRc(rig, 'echo run >> ~/rc-runs; sleep 412')
  for (const command of ['echo $HOME', 'nope 2>&-; echo $HOME; exit 127', 'echo $HOME']) {
    expect((await rig.wsl(command)).text).toMatch(/^\/home\/dev\n\[note: .*did not finish starting in 5 s/)
  }
  expect(readFileSync(rig.standIn.hostPath('/home/dev/rc-runs'), 'utf8')).toBe('run\n')
  expect(rig.running('sleep 412')).toEqual([])
  await rig.wsl('sed -i "s/sleep 412/export MENDED=yes/" ~/.bashrc')
  expect((await rig.wsl('echo $MENDED')).text).toBe('yes\n')
})

test('an rc file that rewrites itself does not hold the command up', async () => {
  await using rig = await startRig()
  addToRc(rig, 'echo "# again" >> ~/.bashrc')
  expect((await rig.wsl('echo once >> count; cat count')).text).toBe('once\n')
})

test('the environment is read again after WSL restarts', async () => {
  await using rig = await startRig()
  addToRc(rig, 'export ADDRESS=$(cat /srv/address)')
  for (const address of ['old', 'new']) {
    rig.standIn.write('/srv/address', address)
    await expect.poll(async () => (await rig.wsl('echo $ADDRESS')).text, { timeout: 5000 }).toBe(`${address}\n`)
    await rig.standIn.shutdown()
  }
})
