// @module-tag needs/ssh
// @module-tag needs/gpg
// @module-tag needs/zsh
// ssh-agent, gpg-agent and nvm are real where the machine has them. Docker and the other version managers are mocks.
import { installNvm } from '@dsh-wsl/tooling'
import { expect, onTestFinished, test } from 'vitest'
import { startGrantRig } from '../../tool-wsl/test/grant-rig.ts'
import { addToRc, doctorResult } from '../../tool-wsl/test/helpers.ts'

async function start(options) {
  const rig = await startGrantRig(options)
  onTestFinished(() => rig.stop())
  return rig
}

async function notices(agent) {
  const { kind, text } = await doctorResult(agent)
  expect(kind, text).toBe('success')
  return text.split('\n').filter((line) => line.startsWith('!'))
}

const install = (rig, ...files) =>
  files.forEach((file) => rig.standIn.write(`/home/dev/${file}`, '#!/bin/sh\n', { mode: 0o755 }))

test("a healthy machine gets no notice, not even for systemd's unused sockets or a leftover folder", async () => {
  const rig = await start()
  installNvm(rig.standIn)
  install(rig, '.cargo/bin/rustup', '.pyenv/version')
  addToRc(rig.standIn, 'PATH=~/.cargo/bin:$PATH')
  await rig.sh('install -d -m 700 -o dev /run/user/$(id -u dev){,/gnupg}', 'root')
  await rig.sh('for name in S.gpg-agent S.gpg-agent.ssh; do /srv/serve stream /run/user/$UID/gnupg/$name; done')
  const agent = await rig.agentIn()
  expect(await doctorResult(agent)).toEqual({ kind: 'success', text: expect.stringMatching(/^No faults\.\n[^!]*$/) })

  addToRc(rig.standIn, 'export SSH_AUTH_SOCK=/run/user/$UID/gnupg/S.gpg-agent.ssh')
  expect(await notices(agent)).toEqual([expect.stringMatching(/hides ssh-agent, at \/run\/user\/\d+\/gnupg\//)])
})

test('a path in the distro that is on a drive is slow too', async () => {
  const rig = await start()
  const agent = await rig.host.agent({ workspace: '\\\\wsl.localhost\\Ubuntu\\mnt\\c\\code\\app' })
  expect(await notices(agent)).toEqual([expect.stringMatching(/^! Workspace: .*on a drive/)])
})

test('each hidden service is named with the `allow` that opens it', async () => {
  const rig = await start()
  await rig.sh(`ssh-agent -s >/dev/null; gpg -q --batch --passphrase '' --quick-gen-key Dev ed25519`)
  await rig.sh('umask 0; /srv/serve stream /run/docker.sock', 'root')
  const agent = await rig.agentIn()
  const found = await notices(agent)
  const allow = found.flatMap((line) => JSON.parse(/^! Hidden services: .*`allow: (.*?)`/.exec(line)[1]))
  expect(allow).toEqual(['ssh-agent', 'gpg-agent', 'docker'])
  expect((await notices(await rig.agentIn(undefined, 'read-only')))[2]).toMatch(/docker\.sock\. In workspace-write, /)
  expect(await notices(await rig.agentIn(undefined, 'danger-full-access'))).toEqual([])

  await agent.run('true', allow)
  expect(await notices(agent)).toEqual([])
})

test('a version manager that the login shell does not load is named, until the remedy is applied', async () => {
  const rig = await start()
  installNvm(rig.standIn)
  install(rig, 'miniforge3/bin/conda', '.pyenv/bin/pyenv', '.cargo/bin/rustup')
  addToRc(rig.standIn, 'PATH=~/.pyenv/bin:~/.cargo/bin:$PATH; conda() { :; }')
  rig.standIn.write('/home/dev/.bash_profile', '')
  const agent = await rig.agentIn()
  expect(await notices(agent)).toEqual(
    ['nvm', 'conda', 'pyenv', 'rustup'].map((name) =>
      expect.stringMatching(`^! Version managers: ${name} is installed .*has to source ~/.bashrc`),
    ),
  )

  rig.standIn.write('/home/dev/.bash_profile', '. ~/.bashrc')
  expect(await notices(agent)).toEqual([])
})

test('in zsh, only a version manager that needs its function is named', async () => {
  const rig = await start({ wsl: { distros: [{ name: 'Ubuntu', loginShell: '/usr/bin/zsh' }] } })
  install(rig, '.nvm/nvm.sh', '.pyenv/bin/pyenv')
  rig.standIn.write('/home/dev/.zshrc', 'PATH=~/.pyenv/bin:$PATH; nvm() { :; }; pyenv() { :; }')
  expect(await notices(await rig.agentIn())).toEqual([
    expect.stringMatching(/^! Version managers: nvm is a function of your zsh.*zsh'? '?-lic/),
  ])
})
