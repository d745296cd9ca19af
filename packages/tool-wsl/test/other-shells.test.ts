// @module-tag needs/fish
// @module-tag needs/zsh
// @module-tag smoke
import { startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

const RC = {
  zsh: ['.zshrc', 'export FROM_RC=yes; nvm() { echo "using $2"; }; alias gs="echo status"'],
  fish: [
    '.config/fish/config.fish',
    'set -x FROM_RC yes; function nvm; echo using $argv[2]; end; alias gs "echo status"',
  ],
}

let rig
beforeAll(async () => {
  const distros = Object.keys(RC).map((name) => ({ name, loginShell: `/usr/bin/${name}` }))
  rig = await startRig({ mode: 'workspace-write', wsl: { distros } })
  for (const [distro, [file, text]] of Object.entries(RC)) rig.standIn.write(`/home/dev/${file}`, text, { distro })
})
afterAll(() => rig.stop())

test.each(Object.keys(RC))('from %s, a missing function or alias gets a hint that works', async (distro) => {
  const call = async (command) => (await rig.wsl(command, { distro })).value
  expect((await call('echo $FROM_RC')).stdout.text).toBe('yes\n')
  expect((await call('gs')).notes).toEqual([
    expect.stringContaining(`gs is a function or alias of the user's ${distro}`),
  ])
  expect((await call('nosuchcommand')).notes).toEqual([])

  const [hint] = (await call('nvm use 20')).notes
  const advised = /`(.+)`/.exec(hint)[1].replace('…', 'use 20').replace('…', 'echo next')
  expect(await call(advised)).toMatchObject({ exitCode: 0, stdout: { text: 'using 20\nnext\n' } })
})
