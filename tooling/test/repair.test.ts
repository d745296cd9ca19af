// @module-tag real-wsl
import { test } from 'vitest'
import { startRig } from '../src/index.ts'
import { expectRepair } from './expect-repair.ts'

test(
  'with bubblewrap, an agent repairs a project in the distro with no approval',
  { tags: ['bubblewrap'] },
  async () => {
    await using rig = await startRig()
    await expectRepair(rig)
  },
)

test('without bubblewrap, only the command takes an approval', { tags: ['no-bubblewrap'] }, async () => {
  await using rig = await startRig({ wsl: { distros: [{ name: 'Ubuntu', without: ['bwrap'] }] } })
  await expectRepair(rig, false)
})
