// @module-tag real-wsl
// @module-tag no-bubblewrap
import { appendFileSync, existsSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

/** A distro in which commands cannot be confined, and whose rc file leaves a trace. */
const start = (mode, wsl) =>
  startRig({
    mode,
    wsl: { distros: [{ name: 'Ubuntu', without: ['bwrap'] }], ...wsl },
    prepare: (standIn) => appendFileSync(standIn.hostPath('/home/dev/.bashrc'), '\ntouch ~/rc-ran\n'),
  })
const traces = (rig) => ['rc-ran', 'made'].filter((name) => existsSync(rig.standIn.hostPath(`/home/dev/${name}`)))

test.each(['workspace-write', 'read-only'])('in %s nothing runs until the user allows it', async (mode) => {
  await using rig = await start(mode)
  for (const [answer, cause] of [
    ['nobody', 'nobody to ask'],
    ['rejected', 'approval was refused'],
    ['cancelled', 'was cancelled'],
  ]) {
    await rig.host.answerApprovals(answer)
    const { text, isError } = await rig.wsl('touch ~/made')
    expect(isError).toBe(true)
    expect(text).toMatch(new RegExp(`did not run: .*${cause}.*Explain to the user.*not bypass this through PowerShell`))
  }
  expect(traces(rig)).toEqual([])

  await rig.host.answerApprovals('allowed-once')
  await rig.host.approvals()
  await rig.wsl('touch ~/made')
  await rig.wsl('true')
  expect(traces(rig)).toEqual(['rc-ran', 'made'])
  expect(await rig.host.approvals()).toHaveLength(2)
})

test('the reason shows the distro, the user, the directory and all of stdin', async () => {
  await using rig = await start('workspace-write')
  await rig.host.answerApprovals('allowed-once')
  await rig.wsl('cat', { workdir: 'D:\\data', stdin: 'one\n\u202etwo' })
  const [{ toolName, reason }] = await rig.host.approvals()
  expect(toolName).toBe('wsl')
  expect(reason).toMatch(/distro Ubuntu as dev, in "\/mnt\/d\/data"\..*unconfined.*stdin is "one\\n\\u\{202e\}two"$/)

  expect((await rig.wsl('wc -c', { stdin: 'x'.repeat(8192) })).value.stdout.text).toBe('8192\n')
  expect((await rig.wsl('wc -c', { stdin: 'x'.repeat(8193) })).text).toMatch(/^Error: .*too long to show.*a file/)
  expect(await rig.host.approvals()).toHaveLength(1)
})

test(
  'full access asks nothing, and stops counting when the mode narrows during a cold start',
  { tags: ['stand-in'] },
  async () => {
    await using rig = await start('danger-full-access', { warmDelayMs: 1000, coldDelayMs: 1000 })
    const call = rig.wsl('touch ~/made')
    await expect.poll(rig.workerLaunches, { timeout: 10_000 }).toBe(1)
    await rig.agent.setMode('read-only')
    expect((await call).text).toMatch(/^Error: The sandbox mode changed to read-only/)
    expect(traces(rig)).toEqual([])

    await rig.agent.setMode('danger-full-access')
    await rig.wsl('touch ~/made')
    expect(traces(rig)).toEqual(['rc-ran', 'made'])
    expect(await rig.host.approvals()).toEqual([])
  },
)
