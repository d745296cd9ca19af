import { expect, test } from 'vitest'
import { sh, standInForFile, wsl } from './helpers.ts'

const standIn = await standInForFile()

test.for([
  ['exit 3', 3],
  ['exit 137', 137],
  ['kill -KILL $$', 9],
  ['kill -TERM $$', 15],
] as const)('%s gives %i, silently', async ([script, status]) => {
  expect(await wsl(standIn, sh(script))).toMatchObject({ status, stdout: '', stderr: '' })
})

test('67 and 87 become errors of WSL', async () => {
  expect(await wsl(standIn, sh('echo out; exit 67'))).toMatchObject({
    status: 255,
    stdout: 'out\nUser not found.\r\nError code: Wsl/WSL_E_USER_NOT_FOUND\r\n',
  })
  expect((await wsl(standIn, sh('exit 87'))).stdout).toContain('Wsl/WSL_E_TTY_LIMIT')
})

test.for([
  ['/bin/nope', 'No such file or directory'],
  ['/etc/passwd', 'Permission denied'],
] as const)('executing %s gives 1', async ([program, reason]) => {
  const { status, stderr } = await wsl(standIn, ['-e', program])
  expect(status).toBe(1)
  expect(stderr).toContain(`execvpe(${program}) failed: ${reason}\n`)
})

test('an unknown user is reported on both streams', async () => {
  const { status, stdout, stderr } = await wsl(standIn, ['-u', 'bob', 'true'])
  expect(status).toBe(255)
  expect(stdout).toContain('WSL_E_USER_NOT_FOUND')
  expect(stderr).toContain('getpwnam(bob) failed 0')
})
