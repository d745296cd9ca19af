// @module-tag both-hosts
import { existsSync } from 'node:fs'
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'
import { doctorReport, reloadTool } from './helpers.ts'

const PROJECT = '\\\\wsl.localhost\\Ubuntu\\home\\dev\\proj'
const MOVED = 'the workspace path now resolves to /home/dev/other instead of /home/dev/proj/sub'

test.each([
  ['at once', () => {}],
  ['after the tool is reloaded', reloadTool],
])('a workspace that another agent replaced with a link is refused by every plugin, %s', async (_, meanwhile) => {
  await using rig = await startRig({
    mode: 'workspace-write',
    terminals: true,
    workspace: PROJECT,
    prepare: (standIn) => ['/home/dev/proj/sub', '/home/dev/other'].map((path) => standIn.mkdir(path)),
  })
  const inner = await rig.host.agent({ workspace: `${PROJECT}\\sub` })
  expect((await inner.call('wsl', { command: 'pwd' })).text).toBe('/home/dev/proj/sub\n')
  expect((await rig.wsl('rmdir sub && ln -s ~/other sub && echo replaced')).text).toBe('replaced\n')
  await meanwhile(rig)

  await expect(openTerminal(inner)).rejects.toThrow(MOVED)
  expect(await doctorReport(inner)).toMatch(new RegExp(`^✗ .*${MOVED}`, 'im'))
  expect((await inner.call('wsl', { command: 'touch lured' })).text).toContain(MOVED)
  expect(existsSync(rig.standIn.hostPath('/home/dev/other/lured'))).toBe(false)
})

test("the link's target cannot add a line to the approval, or reverse its text", async () => {
  const prepare = (standIn) => standIn.mkdir('/home/dev/proj/sub')
  await using rig = await startRig({ mode: 'workspace-write', workspace: PROJECT, prepare })
  const inner = await rig.host.agent({ workspace: `${PROJECT}\\sub` })
  await inner.call('wsl', { command: 'true' })
  await rig.wsl("mkdir 'a\n\u202eb' && rmdir sub && ln -s a*b sub")
  await rig.host.answerApprovals('rejected')
  await inner.call('wsl', { command: 'true' })
  const [{ reason }] = await rig.host.approvals()
  expect(reason).toContain(String.raw`now resolves to /home/dev/proj/a\u{a}\u{202e}b instead`)
})
