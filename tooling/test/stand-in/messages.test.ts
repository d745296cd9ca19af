import { expect, test } from 'vitest'
import { sh, standInForTest, wsl } from './helpers.ts'

const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le')

test('errors go to stdout as UTF-16LE, unless WSL_UTF8 is exactly 1', async () => {
  const standIn = await standInForTest()
  const text = 'There is no distribution with the supplied name.\r\nError code: Wsl/Service/WSL_E_DISTRO_NOT_FOUND\r\n'
  expect(await wsl(standIn, ['-d', 'Nope'], { env: { WSL_UTF8: 'true' } })).toMatchObject({
    status: 255,
    stderr: '',
    bytes: { stdout: utf16(text) },
  })
  expect((await wsl(standIn, ['-d', 'Nope'])).stdout).toBe(text)
})

test('an old build ignores WSL_UTF8 and rejects an empty argument', async () => {
  const standIn = await standInForTest({ oldBuild: true })
  expect((await wsl(standIn, ['-e', 'echo', ''])).bytes.stdout).toEqual(
    utf16('The parameter is incorrect. \r\r\nError code: Wsl/Service/E_INVALIDARG\r\r\n'),
  )
})

test('a staged failure is localized, may lack a code, and can be lifted', async () => {
  const standIn = await standInForTest({ language: 'zh', failure: { code: 'E_ACCESSDENIED' } })
  expect((await wsl(standIn, ['true'])).stdout).toBe(
    '拒绝访问。 \r\n错误代码: Wsl/Service/CreateInstance/E_ACCESSDENIED\r\n',
  )
  expect((await wsl(standIn, ['-l', '-q'])).stdout).toBe('Ubuntu\r\n')
  standIn.configure({ failure: { message: 'Broken.' } })
  expect(await wsl(standIn, ['true'])).toMatchObject({ status: 255, stdout: 'Broken.\r\n' })
  standIn.configure({ failure: undefined })
  expect((await wsl(standIn, ['true'])).status).toBe(0)
})

test('noise is UTF-16 and then UTF-8, and only the first kind can be turned off', async () => {
  const standIn = await standInForTest({ noise: true })
  const linux = "wsl: Failed to translate 'Z:\\tools\\bin'\nwsl: Failed to translate '\\\\server\\share\\bin'\n错\n"
  const noisy = await wsl(standIn, sh('echo 错 >&2'), { env: {} })
  expect(noisy.bytes.stderr.indexOf(utf16('wsl: A localhost proxy'))).toBe(0)
  expect(noisy.stderr.endsWith(`\r\0\n\0${linux}`)).toBe(true)
  expect((await wsl(standIn, sh('echo 错 >&2'), { env: { WSL_DISABLE_WARNINGS: '1' } })).stderr).toBe(linux)
})
