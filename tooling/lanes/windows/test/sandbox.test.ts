import { existsSync } from 'node:fs'
import { startWindowsRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

const WORKSPACE = 'C:\\Users\\me\\我的 项目'
let rig
beforeAll(async () => (rig = await startWindowsRig({ mode: 'workspace-write', workspace: WORKSPACE })))
afterAll(() => rig.stop())

test('a workspace on a drive is writable with no prompt, in any letter case, and nothing else is', async () => {
  const { value } = await rig.wsl('touch inside ../outside', { workdir: WORKSPACE.toLowerCase() })
  expect(value.sandbox).toMatchObject({ mode: 'workspace-write', denied: true })
  const made = [`${WORKSPACE}\\inside`, 'C:\\Users\\me\\outside'].map((path) => existsSync(rig.standIn.hostPath(path)))
  expect(made).toEqual([true, false])
  expect(await rig.host.approvals()).toEqual([])
})

test("a workspace that holds the host's own folders or wsl.exe needs approval", async () => {
  const folders = await rig.host.evaluate(() => [process.env.TEMP, process.env.DSH_HOME, process.env.SystemRoot])
  for (const workspace of folders) {
    const { text } = await (await rig.host.agent({ workspace })).call('wsl', { command: 'true' })
    expect(text).toMatch(/did not run[^]*would undo the sandbox/)
  }
})
