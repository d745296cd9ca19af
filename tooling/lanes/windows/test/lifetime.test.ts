import { existsSync } from 'node:fs'
import { openTerminal, startWindowsRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

async function unload({ host }) {
  await host.setRowEnabled('dsh-wsl-tool', false)
  await host.setRowEnabled('dsh-wsl-terminal', false)
}

test.each([
  ['the plugins are unloaded', unload],
  ['the host is killed', ({ host }) => host.kill()],
])('when %s, no Linux process and no launcher is left', async (_, end) => {
  await using rig = await startWindowsRig({ terminals: true })
  const terminal = await openTerminal(rig.agent)
  await terminal.send('nohup sleep 411 >/dev/null 2>&1 &')
  // The call fails when its host or its plugin goes.
  const call = rig.wsl("trap '' HUP TERM; sleep 411 & wait").catch(() => {})
  await expect.poll(() => rig.running('sleep 411')).toHaveLength(2)
  await end(rig)
  await call
  const launchers = () => rig.standIn.launches().filter(({ pid }) => existsSync(`/proc/${pid}`))
  await expect.poll(() => [rig.standIn.processes(), launchers()]).toEqual([[], []])
})
