import { expect, test } from 'vitest'
import { standInForFile, wsl } from './helpers.ts'

const standIn = await standInForFile()

async function environment(env: Record<string, string>): Promise<Record<string, string>> {
  const { stdout } = await wsl(standIn, ['-e', '/usr/bin/env'], { env })
  return Object.fromEntries([...stdout.matchAll(/^(\w+)=(.*)$/gm)].map(([, name = '', value = '']) => [name, value]))
}

test('Windows variables stay behind, and its PATH is appended', async () => {
  const env = await environment({ SECRET: 'x' })
  expect(Object.keys(env).toSorted().join(' ')).toBe(
    'HOME HOSTTYPE LANG LOGNAME NAME PATH SHELL TERM USER WSLENV WSL_DISTRO_NAME WSL_INTEROP',
  )
  expect(env['PATH']).toMatch(/^\/usr\/local\/sbin:.*:\/usr\/lib\/wsl\/lib:.*:\/mnt\/c\/Program Files \(x86\)/)
  expect((await environment({ Path: 'D:\\a b;C:\\x' }))['PATH']).toMatch(/wsl\/lib:\/mnt\/d\/a b:\/mnt\/c\/x$/)
})

test('WSLENV carries what it names, by its flags', async () => {
  const env = await environment({
    WSLENV: 'A:P/p:L/l:U/u:W/w:UNSET',
    A: 'C:\\x',
    P: 'C:\\x',
    L: 'C:\\x;D:\\y',
    U: 'u',
    W: 'w',
  })
  expect(env).toMatchObject({ A: 'C:\\x', P: '/mnt/c/x', L: '/mnt/c/x:/mnt/d/y', U: 'u', UNSET: '' })
  expect(env).not.toHaveProperty('W')
})

test('only an interactive shell reads to the end of .bashrc', async () => {
  await standIn.run('echo "export LATE=yes" >>~/.bashrc')
  expect((await wsl(standIn, ['-e', 'bash', '-lc', 'echo "<$LATE>"'])).stdout).toBe('<>\n')
  expect((await wsl(standIn, ['-e', 'bash', '-lic', 'echo "<$LATE>"'])).stdout).toBe('<yes>\n')
})
