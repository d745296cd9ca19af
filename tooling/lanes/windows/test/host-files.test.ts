// The files that the host itself reads: its instructions, and those in the Windows home.
import { existsSync, readFileSync } from 'node:fs'
import { startWindowsRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'

const WINDOWS_HOME = 'C:\\Users\\me'
const IN_DISTRO = '\\\\wsl.localhost\\Ubuntu\\home\\dev\\app'

let rig
beforeAll(async () => {
  rig = await startWindowsRig({ env: { USERPROFILE: WINDOWS_HOME }, prepare: (standIn) => standIn.mkdir(IN_DISTRO) })
})
afterAll(() => rig?.stop())

const text = async (tool, args, agent = rig.agent) => (await agent.call(tool, args)).text
const onDisk = (path) => readFileSync(rig.standIn.hostPath(path), 'utf8')
const exists = (path) => existsSync(rig.standIn.hostPath(path))

test.each([
  ['.dsh', 'C:\\code\\app'],
  ['.agents', IN_DISTRO],
])('~/%s is in the Windows home, from %s', async (folder, workspace) => {
  const agent = await rig.host.agent({ workspace })
  const file_path = `~/${folder}/AGENTS.md`
  rig.standIn.write(`/home/dev/${folder}/AGENTS.md`, 'of Linux\n')
  expect(await text('write', { file_path, content: 'of Windows\n' }, agent)).toContain('Created')
  expect(onDisk(`${WINDOWS_HOME}\\${folder}\\AGENTS.md`)).toBe('of Windows\n')
  expect(await text('read', { file_path }, agent)).toContain('1: of Windows')
  expect(await text('read', { file_path: `/home/dev/${folder}/AGENTS.md` }, agent)).toContain('1: of Linux')
})

test("a new /dev/app/x is in the workspace C:\\dev\\app, and not in Linux's /dev", async () => {
  rig.standIn.mkdir('C:\\dev\\app')
  const agent = await rig.host.agent({ workspace: 'C:\\dev\\app' })
  expect(await text('write', { file_path: '/dev/app/new.ts', content: 'new' }, agent)).toContain('Created')
  expect(onDisk('C:\\dev\\app\\new.ts')).toBe('new')
})

describe('another path in ~', () => {
  test('is in Linux if that has the file or its topmost folder, or if Windows has neither', async () => {
    rig.standIn.write('/home/dev/both/a', 'of Linux\n')
    for (const name of ['a', 'b']) rig.standIn.write(`${WINDOWS_HOME}\\both\\${name}`, 'of Windows\n')
    expect(await text('read', { file_path: '~/both/a' })).toContain('1: of Linux')
    for (const path of ['both/b', 'neither/c', '.dshrc']) {
      expect(await text('write', { file_path: `~/${path}`, content: 'new' })).toContain('Created')
      expect(onDisk(`/home/dev/${path}`)).toBe('new')
    }
  })

  test('is read and edited in the Windows home if only that has it, from a drive alone', async () => {
    const file_path = '~/Documents/notes'
    rig.standIn.write(`${WINDOWS_HOME}\\Documents\\notes`, 'one\n')
    expect(await text('read', { file_path })).toContain(`${WINDOWS_HOME}\\Documents\\notes</path>`)
    expect(await text('edit', { file_path, old_string: 'one', new_string: 'two' })).toContain('has been updated')
    expect(onDisk(`${WINDOWS_HOME}\\Documents\\notes`)).toBe('two\n')
    expect(await text('read', { file_path }, await rig.host.agent({ workspace: IN_DISTRO }))).toContain('not found')
  })

  test.each(['Desktop/new', '.npmrc'])('is written to neither if only Windows has the start of %s', async (path) => {
    rig.standIn.mkdir(`${WINDOWS_HOME}\\Desktop`)
    rig.standIn.write(`${WINDOWS_HOME}\\.npmrc`, 'old')
    const refusal = await text('write', { file_path: `~/${path}`, content: 'new' })
    expect(refusal).toContain(`Give the full path: ${WINDOWS_HOME}\\${path.replace('/', '\\')} or /home/dev/${path}`)
    expect([`/home/dev/${path}`, `${WINDOWS_HOME}\\Desktop\\new`].filter(exists)).toEqual([])
    expect(onDisk(`${WINDOWS_HOME}\\.npmrc`)).toBe('old')
  })
})

test.each([
  [IN_DISTRO, '/home/dev/app', '/home/dev/app'],
  [IN_DISTRO, '/home/dev/app', '~/app'],
  [IN_DISTRO, '/home/dev/app', '.'],
  ['\\\\wsl$\\Ubuntu\\home\\dev\\app', '/home/dev/app', '/home/dev/app'],
  ['C:\\code\\app', '/mnt/c/code/app', '/mnt/c/code/app'],
])(
  'in %s, the AGENTS.md above a file in %s reaches the model after a read through %s',
  async (workspace, real, typed) => {
    rig.standIn.write(`${real}/pkg/AGENTS.md`, 'Indent with three spaces.\n')
    rig.standIn.write(`${real}/pkg/src/a.ts`, 'a\n')
    rig.standIn.write(`${real}/other/AGENTS.md`, 'Indent with tabs.\n')
    const agent = await rig.host.agent({ workspace })
    const resultsSeenByOthers = await agent.evaluate(async ({ ctx, call }, prefix) => {
      const seen = []
      const stop = ctx.on('tools/result', (exec, { isError }) => void seen.push([exec.arguments.file_path, isError]))
      for (const path of ['pkg/src/a.ts', 'other/missing']) await call('read', { file_path: `${prefix}/${path}` })
      stop()
      return seen
    }, typed)
    expect(resultsSeenByOthers).toEqual([
      [`${typed}/pkg/src/a.ts`, false],
      [`${typed}/other/missing`, true],
    ])
    await agent.finishTurn()
    expect(
      rig.host
        .transcript()
        .userMessages.join('\n')
        .match(/Indent with .*/g),
    ).toEqual(['Indent with three spaces.'])
  },
)
