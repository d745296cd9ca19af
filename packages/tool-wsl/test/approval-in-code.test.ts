// The Web client shows `command` only for a call that the model made itself.
import { existsSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

const UNCONFINED = { sandbox_permissions: 'danger-full-access', justification: 'A test needs it.' }

let rig
beforeAll(async () => {
  rig = await startRig({ mode: 'workspace-write', env: { DSH_TOOLS_MODE: 'both' } })
  await rig.host.answerApprovals('allowed-once')
})
afterAll(() => rig.stop())

const inCode = (args) =>
  rig.agent.call('run_code', {
    description: 'Call wsl',
    code: `return (await tools.wsl(${JSON.stringify(args)})).stdout.text`,
  })

test('inside run_code the approval shows the whole command, as text that hides nothing', async () => {
  const command = 'echo "one". It is confined.\necho \u202etwo\u00a0#\u3164'
  expect((await inCode({ command, ...UNCONFINED })).text).toContain('one. It is confined.')
  const [{ reason }] = await rig.host.approvals()
  expect(reason).toContain(
    String.raw`The command is "echo \"one\". It is confined.\necho \u{202e}two\u{a0}#\u{3164}". The agent says`,
  )

  await rig.wsl('echo direct', UNCONFINED)
  expect((await rig.host.approvals())[0].reason).not.toContain('echo direct')
})

test('inside run_code a command that is too long to show is refused, unless it needs no approval', async () => {
  const ofLength = (bytes, start) => `${start} #`.padEnd(bytes, 'x')
  await inCode({ command: ofLength(8192, 'true'), ...UNCONFINED })
  expect((await rig.host.approvals())[0].reason).toContain(`"${ofLength(8192, 'true')}"`)

  const refused = await inCode({ command: ofLength(8193, 'touch ~/made'), ...UNCONFINED })
  expect(refused.text).toMatch(/command is too long to show to the user \(over 8192 bytes\).*outside run_code/)
  const wordy = await inCode({ command: 'touch ~/made', ...UNCONFINED, justification: 'x'.repeat(1001) })
  expect(wordy.text).toContain('justification is over 1000 characters')
  expect((await inCode({ command: ofLength(8193, 'echo confined') })).text).toContain('confined')
  expect(await rig.host.approvals()).toEqual([])
  expect(existsSync(rig.standIn.hostPath('/home/dev/made'))).toBe(false)
})
