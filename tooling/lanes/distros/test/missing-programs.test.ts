import { startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'
import { userland } from '../userlands.ts'

async function start(name, root, more) {
  const distro = { name, userland: await userland(root), loginShell: '/bin/sh', ...more }
  return startRig({ mode: 'workspace-write', wsl: { distros: [distro] } })
}

test('Alpine with only bash added is told which packages to install', async () => {
  await using rig = await start('Alpine', 'alpine-with-only-bash')
  const { text } = await rig.wsl('true')
  expect(text).toMatch(/^Error: Alpine lacks setsid .*BusyBox.*`apk add bash coreutils findutils util-linux`/)
  expect(text).not.toContain('--shutdown')
})

test.each([
  ['findutils', []],
  ['bubblewrap findutils', ['bwrap']],
])('Alpine without %s asks before a command, and says what ends the prompts', async (packages, without) => {
  await using rig = await start('Alpine', 'alpine-without-findutils', { without })
  await rig.host.answerApprovals('allowed-once')
  const { text } = await rig.wsl('echo ran')
  expect(text).toContain('ran\n')
  expect(text).toContain(`"apk add ${packages}"`)
  expect(await rig.host.approvals()).toHaveLength(1)
})

test("Alpine with those packages confines a command, which has the environment of BusyBox's login shell", async () => {
  await using rig = await start('Alpine', 'alpine')
  rig.standIn.write('/home/dev/.profile', 'export FROM_PROFILE=yes\n')
  expect((await rig.wsl('touch made && echo $FROM_PROFILE')).text).toBe('yes\n')
  expect((await rig.wsl('touch ~/made')).value.sandbox.denied).toBe(true)
  expect(await rig.host.approvals()).toEqual([])
})

test.each([[[]], [['bash']]])('NixOS without %j is said not to be supported', async (without) => {
  await using rig = await start('NixOS', 'nixos', { without })
  const { text } = await rig.wsl('true')
  expect(text).toMatch(/^Error: .*NixOS.* is not supported/)
  expect(text).not.toContain('coreutils and util-linux')
})
