import { cpSync, rmSync } from 'node:fs'
import { startWindowsRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'

const failure = (pattern) => ({ isError: true, text: expect.stringMatching(pattern) })
const WSL = 'C:\\Windows\\System32\\wsl.exe'

test('wsl.exe is looked for under %SystemRoot%, wherever that is', async () => {
  await using rig = await startWindowsRig({
    env: { SystemRoot: 'D:\\Win NT' },
    prepare(standIn) {
      const folder = standIn.mkdir('D:\\Win NT\\System32')
      for (const suffix of ['', '.relay']) cpSync(standIn.hostPath(WSL + suffix), `${folder}/wsl.exe${suffix}`)
      rmSync(standIn.hostPath(WSL))
    },
  })
  expect((await rig.wsl('echo found')).text).toBe('found\n')
  expect(new Set(rig.standIn.launches().map(({ cwd }) => cwd))).toEqual(new Set([rig.standIn.hostPath('D:\\Win NT')]))
})

test('without wsl.exe the host starts, and a call says that WSL is not installed', async () => {
  await using rig = await startWindowsRig({ prepare: (standIn) => rmSync(standIn.hostPath(WSL)) })
  expect(await rig.wsl('true')).toEqual(
    failure(/WSL is not installed: there is no C:\\windows\\System32\\wsl\.exe\..*wsl --install/i),
  )
})

test('a failed launch is an error in readable words, and the next one may succeed', async () => {
  const denied = { code: 'Wsl/Service/E_ACCESSDENIED', message: '拒绝访问。' }
  await using rig = await startWindowsRig({ wsl: { language: 'zh', noise: true, failure: denied } })
  expect(await rig.wsl('true')).toEqual(failure(/^Error: Could not start Ubuntu.*拒绝访问。.*normal account/))
  rig.standIn.configure({ failure: undefined })
  expect((await rig.wsl('echo fine')).text).toBe('fine\n')
})
