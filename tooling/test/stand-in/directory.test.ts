import { expect, test } from 'vitest'
import { standInForFile, wsl } from './helpers.ts'

const standIn = await standInForFile()
standIn.mkdir('R:\\team')
standIn.mkdir('C:\\a b')

test.for([
  ['/srv', '/srv', /^$/],
  ['~', '/home/dev', /^$/],
  ['C:\\a b', '/mnt/c/a b', /^$/],
  ['\\\\WSL$\\ubuntu\\srv', '/srv', /^$/],
  ['~bob', '/', /^<3>WSL \(\d+ - Relay\) ERROR: CreateProcessCommon:\d+: chdir\(\/home\/devbob\) failed 2\n$/],
  ['/root', '/', /failed 13/],
  ['R:\\team', '/home/dev', /^wsl: Failed to translate 'R:\\team'\n$/],
] as const)('--cd %s runs in %s', async ([value, directory, warning]) => {
  const { status, stdout, stderr } = await wsl(standIn, ['--cd', value, '-e', 'pwd'])
  expect([status, stdout]).toEqual([0, `${directory}\n`])
  expect(stderr).toMatch(warning)
})

test.for([
  ['C:\\nope', 'ERROR_FILE_NOT_FOUND'],
  ['C:\\nope\\deeper', 'ERROR_PATH_NOT_FOUND'],
  ['relative', 'E_INVALIDARG'],
  ['', 'E_INVALIDARG'],
] as const)('--cd %j is fatal', async ([value, code]) => {
  const { status, stdout } = await wsl(standIn, ['--cd', value, '-e', 'pwd'])
  expect(status).toBe(255)
  expect(stdout).toContain(`Error code: Wsl/${code}\r\n`)
})

test('without --cd, the Windows directory is translated', async () => {
  expect((await wsl(standIn, ['-e', 'pwd'])).stdout).toBe('/mnt/c/code/app\n')
  expect((await wsl(standIn, ['-e', 'pwd'], { cwd: standIn.hostPath('R:\\team') })).stdout).toBe('/home/dev\n')
})
