import { once } from 'node:events'
import { expect, test } from 'vitest'
import { sh, standInForTest, start, wsl } from './helpers.ts'

test('listings are exact, and boot nothing', async () => {
  const standIn = await standInForTest({
    distros: [{ name: 'docker-desktop', without: ['bash'] }, { name: 'Debian' }, { name: 'Old', version: 1 }],
  })
  expect((await wsl(standIn, ['-l', '-q'], { env: {} })).bytes.stdout.toString('utf16le')).toBe(
    'docker-desktop\r\nDebian\r\nOld\r\n',
  )
  expect((await wsl(standIn, ['-l'])).stdout).toBe(
    'Windows Subsystem for Linux Distributions:\r\ndocker-desktop (Default)\r\nDebian\r\nOld\r\n',
  )
  expect((await wsl(standIn, ['--status'])).stdout).toBe(
    'Default Distribution: docker-desktop\r\nDefault Version: 2\r\n',
  )
  expect((await wsl(standIn, ['-e', '/bin/bash'])).stderr).toContain('execvpe(/bin/bash) failed')
  expect((await wsl(standIn, ['--list', '--verbose'])).stdout.split('\r\n')).toEqual([
    '  NAME              STATE           VERSION',
    '* docker-desktop    Running         2',
    '  Debian            Stopped         2',
    '  Old               Stopped         1',
    '',
  ])
})

test('with no distro only -l -q and --status succeed, until one is installed', async () => {
  const standIn = await standInForTest({ distros: [] })
  expect(await wsl(standIn, ['-l', '-q'])).toMatchObject({ status: 0, stdout: '' })
  const results = await Promise.all([['--status'], ['-l', '-v'], ['true']].map((args) => wsl(standIn, args)))
  expect(results.map(({ status }) => status)).toEqual([0, 255, 255])
  standIn.configure({ distros: [{ name: 'Fedora', defaultUser: 'ann' }] })
  expect((await wsl(standIn, sh('. /etc/os-release; echo $ID; id -un'))).stdout).toBe('fedora\nann\n')
})

test.for([
  ['stub', '--list'],
  ['silent-stub', '--status'],
] as const)('the %s waits at its prompt on %s', async ([installed, option]) => {
  const child = start(await standInForTest({ installed }), [option])
  let text = ''
  child.stdout.on('data', (chunk: Buffer) => (text += chunk.toString()))
  await expect.poll(() => text, { timeout: 10_000 }).toContain('Press any key')
  child.kill()
  expect(await once(child, 'exit')).toEqual([null, 'SIGTERM'])
})

test('the stub answers --status with 50', async () => {
  expect((await wsl(await standInForTest({ installed: 'stub' }), ['--status'])).status).toBe(50)
})
