import { readFileSync } from 'node:fs'
import { startWindowsRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

const WORKSPACE = 'C:\\Users\\me\\我的 项目'
let rig
beforeAll(async () => {
  const env = { WSL_UTF8: '1', WSLENV: 'PLAIN', PLAIN: 'p' }
  rig = await startWindowsRig({ workspace: WORKSPACE, env, wsl: { noise: true } })
})
afterAll(() => rig?.stop())

const workerLaunch = async () => {
  await rig.wsl('true')
  return rig.standIn.launches().find(({ args }) => args.includes('--exec'))
}

test('on win32 the tool and the guidance switch on by themselves', async () => {
  expect(await rig.agent.evaluate(() => process.platform)).toBe('win32')
  expect(readFileSync(`${rig.host.home}/overlay.yml`, 'utf8')).not.toMatch(/dsh-wsl|wslPath/)
  expect((await rig.host.tools()).map(({ name }) => name)).toContain('wsl')
  expect(await rig.agent.prompt()).toContain('through WSL')
})

test('wsl.exe starts in the Windows folder, without the variables that would change it', async () => {
  const { cwd, env } = await workerLaunch()
  expect(cwd).toBe(rig.standIn.hostPath('C:\\Windows'))
  expect(env).toMatchObject({ WSL_DISABLE_WARNINGS: '1', PLAIN: 'p' })
  expect(Object.keys(env).filter((name) => /^(WSL_UTF8|WSLENV)$/i.test(name))).toEqual([])
})

test("the arguments survive libuv's quoting", async () => {
  const { commandLine, args } = await workerLaunch()
  expect(commandLine).toBe('-d Ubuntu --cd / --exec /bin/bash --norc -c "exec -a dsh-wsl /bin/bash --norc"')
  expect(args.at(-1)).toBe('exec -a dsh-wsl /bin/bash --norc')
})

test('a workspace with a space and Chinese maps, and so does a folder in it', async () => {
  rig.standIn.mkdir(`${WORKSPACE}\\子 目录`)
  expect((await rig.wsl('pwd; echo 你好 > 文件.txt')).text).toBe('/mnt/c/Users/me/我的 项目\n')
  expect((await rig.agent.call('read', { file_path: '文件.txt' })).text).toContain('你好')
  for (const workdir of ['子 目录', `${WORKSPACE}\\子 目录`])
    expect((await rig.wsl('pwd', { workdir })).text).toBe('/mnt/c/Users/me/我的 项目/子 目录\n')
  expect((await rig.wsl('pwd', { workdir: 'D:\\data' })).text).toBe('/mnt/d/data\n')
})

test('both streams and the exit code come back', async () => {
  expect((await rig.wsl(`uname -s; printf '%s\\n' 'a "b" \\ %PATH% ^' >&2; exit 67`)).text).toBe(
    'Linux\n[stderr]\na "b" \\ %PATH% ^\n[exit code: 67]',
  )
})

test('stdin arrives unchanged, and ends', async () => {
  const stdin = '行\r\n\x1a\n'.repeat(50_000)
  expect((await rig.wsl('cat > input; echo ended', { stdin })).text).toBe('ended\n')
  expect(readFileSync(rig.standIn.hostPath(`${WORKSPACE}\\input`), 'utf8')).toBe(stdin)
})

test('a timeout ends the command and keeps its output', async () => {
  const { text } = await rig.wsl('echo so far; sleep 411', { timeoutMs: 1000 })
  expect(text).toMatch(/^so far\n\[timed out after 1000ms\]/)
  expect(rig.running('sleep 411')).toEqual([])
})

test('a spill file opens from both sides, by the two paths in the text', async () => {
  const { text } = await rig.wsl('seq 300000')
  const [, windowsPath, linuxPath] = /full output: (C:\\.+) \(in Linux: (\/mnt\/c\/.+)\)\]$/.exec(text) ?? []
  expect([windowsPath, linuxPath], text.slice(-300)).not.toContain(undefined)
  const read = (_, path) => process.getBuiltinModule('node:fs').readFileSync(path, 'utf8')
  expect(await rig.agent.evaluate(read, windowsPath)).toBe(
    Array.from({ length: 300_000 }, (_, n) => `${n + 1}\n`).join(''),
  )
  expect((await rig.wsl(`seq 300000 | cmp - '${linuxPath}' && echo same`)).text).toBe('same\n')
})
