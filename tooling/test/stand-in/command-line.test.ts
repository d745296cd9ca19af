import { spawn } from 'node:child_process'
import { expect, test } from 'vitest'
import { splitCommandLine, toCommandLine } from '../../src/stand-in/index.ts'
import { finish, sh, standInForFile, standInForTest, wsl } from './helpers.ts'

const standIn = await standInForFile()
const awkward = ['', 'a b', '"', 'a\\', 'a b\\', '\\"', 'x\\\\"y z', "it's", '$HOME', '*', 'a\nb', '错', '""']

test('arguments are quoted as Node quotes them on Windows', () => {
  expect(toCommandLine(['a', '', 'b c', 'd"e', 'f\\', 'g h\\', 'i\\"'])).toBe(
    String.raw`a "" "b c" "d\"e" f\ "g h\\" "i\\\""`,
  )
  expect(splitCommandLine(toCommandLine(['x', ...awkward]))).toEqual(['x', ...awkward])
})

test('--exec passes every argument unchanged', async () => {
  const { stdout } = await wsl(standIn, ['--exec', '/usr/bin/printf', '<%s>', ...awkward])
  expect(stdout).toBe(awkward.map((argument) => `<${argument}>`).join(''))
})

test('a raw line is split by the rules of Windows, and logged', async () => {
  const line = String.raw`--cd / -e printf <%s> \"a\" "a""b"`
  const child = spawn(standIn.rawPath, [line], { env: { A: 'b' }, cwd: standIn.root })
  expect((await finish(child)).stdout).toBe('<"a"><a"b>')
  expect(standIn.launches().at(-1)).toMatchObject({ commandLine: line, cwd: standIn.root, pid: child.pid })
  expect(standIn.launches().at(-1)?.env).toEqual({ A: 'b' })
})

test('after -- or a bare word, a shell expands the line once more', async () => {
  expect((await wsl(standIn, ['--', 'sh', '-c', 'k=pear; echo "<$k>"'])).stdout).toBe('<>\n')
  expect((await wsl(standIn, ['echo', 'a;echo', 'b'])).stdout).toBe('a\nb\n')
})

test('that shell is the one in /etc/passwd, which --exec passes over', async () => {
  const odd = await standInForTest({ distros: [{ name: 'Odd', loginShell: '/srv/shell' }] })
  odd.write('/srv/shell', '#!/bin/sh\nexit 2\n', { mode: 0o755 })
  expect((await wsl(odd, ['true'])).status).toBe(2)
  expect((await wsl(odd, ['-e', 'true'])).status).toBe(0)
})

test('no command starts a login shell', async () => {
  expect((await wsl(standIn, ['~'], { input: 'echo $0 $PWD' })).stdout).toBe('-bash /home/dev\n')
})

test.for([
  [['-c', 'true'], 'Invalid command line argument: -c'],
  [['--cd=/'], 'Invalid command line argument: --cd=/'],
  [['-d', 'Ubuntu', '-d', 'Ubuntu'], 'Invalid command line argument: -d'],
  [['--exec'], '--exec requires a value'],
  [['-l', '-q', '-v'], 'Usage'],
  [['--help'], 'Usage'],
] as const)('%j fails with prose and no code', async ([args, text]) => {
  const { status, stdout } = await wsl(standIn, [...args])
  expect(status).toBe(255)
  expect(stdout).toContain(text)
  expect(stdout).not.toContain('Wsl/')
})

test('a distro name ignores case, but keeps its quotes', async () => {
  expect((await wsl(standIn, ['-d', 'uBUNTU', ...sh('echo $WSL_DISTRO_NAME')])).stdout).toBe('Ubuntu\n')
  const quoted = await finish(spawn(standIn.rawPath, ['-d "Ubuntu" true'], { env: { WSL_UTF8: '1' } }))
  expect(quoted.stdout).toContain('WSL_E_DISTRO_NOT_FOUND')
})

test('a line that Windows could not hold is refused', async () => {
  expect((await wsl(standIn, ['-e', 'true', 'x'.repeat(32_000)])).status).toBe(0)
  expect((await wsl(standIn, ['-e', 'true', 'x'.repeat(32_767)])).stderr).toContain('ENAMETOOLONG')
})
