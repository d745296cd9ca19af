import { existsSync, readFileSync } from 'node:fs'
import { startWindowsRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { APP, expectRepair, SHARE } from '../../../test/expect-repair.ts'

const HOME_SHARE = '\\\\wsl.localhost\\Ubuntu\\home\\dev'
const UPDATED = /has been updated/

let rig
const text = async (tool, args, agent = rig.agent) => (await agent.call(tool, args)).text
const read = (file_path, agent) => text('read', { file_path }, agent)
const edit = (file_path, old_string, new_string, agent) => text('edit', { file_path, old_string, new_string }, agent)
const write = (file_path, content, agent) => text('write', { file_path, content }, agent)
const onDisk = (path) => readFileSync(rig.standIn.hostPath(path), 'utf8')
const exists = (path) => existsSync(rig.standIn.hostPath(path))
const link = async (path, target) =>
  expect(await rig.standIn.run(`mkdir -p $(dirname ${path}) && ln -s ${target} ${path}`)).toMatchObject({ status: 0 })

describe('in a workspace in the distro', () => {
  beforeAll(async () => (rig = await startWindowsRig({ workspace: SHARE, mode: 'workspace-write' })))
  afterAll(() => rig?.stop())

  test('the agent searches, reads, edits and runs a test, with no approval', async () => {
    await expectRepair(rig)
    // The host could not have made those changes itself.
    const writeOverShare = (_, path) => process.getBuiltinModule('node:fs').writeFileSync(path, '')
    await expect(rig.agent.evaluate(writeOverShare, `${SHARE}\\src\\total.sh`)).rejects.toThrow(/EPERM|EROFS/)
  })

  test('AGENTS.md and a skill that are symbolic links reach the model', async () => {
    rig.standIn.write('/home/dev/shared/rules.md', 'Indent with three spaces.\n')
    rig.standIn.write('/home/dev/shared/tidy/SKILL.md', '---\nname: tidy\ndescription: Sorts imports.\n---\nZ first.\n')
    rig.standIn.mkdir('/home/dev/linked/.git')
    // Wine's share does follow a relative link. An absolute one leads nowhere outside the distro.
    await link('/home/dev/linked/AGENTS.md', '/home/dev/shared/rules.md')
    await link('/home/dev/linked/.agents/skills/tidy', '/home/dev/shared/tidy')
    const isOnShare = (_, path) => process.getBuiltinModule('node:fs').existsSync(path)
    for (const path of ['AGENTS.md', '.agents\\skills\\tidy\\SKILL.md'])
      expect(await rig.agent.evaluate(isOnShare, `${HOME_SHARE}\\linked\\${path}`)).toBe(false)

    const agent = await rig.host.agent({ workspace: `${HOME_SHARE}\\linked` })
    await agent.finishTurn()
    const { systemPrompt, userMessages } = rig.host.transcript()
    const received = [systemPrompt, ...userMessages].join('\n')
    expect(received).toContain('Indent with three spaces.')
    expect(received).toContain('Sorts imports.')
    expect(await text('skill', { name: 'tidy' }, agent)).toContain('Z first.')
  })

  test('search results outside the workspace are UNC paths, which read takes', async () => {
    rig.standIn.write('/home/dev/other/found.txt', 'a needle\n')
    const found = `${HOME_SHARE}\\other\\found.txt`
    expect(await text('glob', { pattern: '*.txt', path: '/home/dev/other' })).toBe(found)
    expect(await text('grep', { pattern: 'needle', path: '~/other' })).toContain(`\n${found}\nLine 1: a needle`)
    expect(await read(found)).toContain('1: a needle')
  })

  test('str_replace_editor takes a UNC path', async () => {
    const editor = (command, more) => text('str_replace_editor', { command, path: `${SHARE}\\notes.txt`, ...more })
    expect(await editor('create', { file_text: 'one\ntwo\n' })).toContain('created')
    await editor('str_replace', { old_str: 'one', new_str: '1' })
    await editor('insert', { insert_line: 1, new_str: 'between' })
    expect(onDisk(`${APP}/notes.txt`)).toBe('1\nbetween\ntwo\n')
    expect(await editor('view')).toMatch(/2\s+between/)
  })
})

describe('in a workspace on C:', () => {
  beforeAll(async () => (rig = await startWindowsRig({ mode: 'workspace-write', warmUp: false })))
  afterAll(() => rig?.stop())

  // This comes first, while no worker runs.
  test('an existing file of Windows starts no worker, with or without its drive letter', async () => {
    rig.standIn.write('C:\\code\\app\\own.ts', 'one\n')
    expect(await read('C:\\code\\app\\own.ts')).toContain('1: one')
    expect(await edit('own.ts', 'one', 'two')).toMatch(UPDATED)
    expect(await read('/code/app/own.ts')).toContain('1: two')
    expect(await edit('/code/app/own.ts', 'two', 'three')).toMatch(UPDATED)
    expect(await write('C:\\code\\app\\plain.ts', 'new\n')).toContain('Created')
    expect(onDisk('C:\\code\\app\\own.ts')).toBe('three\n')
    expect(rig.workerLaunches()).toBe(0)
  })

  test("a new file under /code/app is Windows' own too", async () => {
    expect(await write('/code/app/new.ts', 'new\n')).toContain('Created')
    expect(onDisk('C:\\code\\app\\new.ts')).toBe('new\n')
    expect(await rig.standIn.run('test -e /code')).toMatchObject({ status: 1 })
  })

  test.each([
    ['/mnt/c/code/app/x.ts', 'C:\\code\\app\\x.ts'],
    ['C:\\code\\app\\y.ts', '/mnt/c/code/app/y.ts'],
  ])('reading %s allows an edit of %s', async (readAs, editedAs) => {
    rig.standIn.write(readAs, 'before\n')
    expect(await edit(editedAs, 'before', 'after')).toContain('requires reading')
    expect(await read(readAs)).toContain('1: before')
    expect(await edit(editedAs, 'before', 'after')).toMatch(UPDATED)
    expect(onDisk(readAs)).toBe('after\n')
  })

  test.each(['/home/dev/x', '~/x'])('%s is read in the distro', async (path) => {
    rig.standIn.write('/home/dev/x', 'at home\n')
    expect(await read(path)).toContain('1: at home')
  })

  test('a granted folder on a drive can be written, and no other', async () => {
    rig.standIn.mkdir('C:\\data\\given')
    const write = async (file_path) => (await rig.agent.call('write', { file_path, content: 'x' })).text
    expect(await write('C:\\data\\given\\a')).toMatch(/access denied/)
    await rig.host.answerApprovals('allowed-once')
    await rig.wsl('true', { allow: ['C:\\data\\given'], justification: 'A test needs it.' })
    expect(await rig.host.approvals()).toHaveLength(1)
    await rig.host.answerApprovals('nobody')
    expect(await write('C:\\data\\given\\a')).toMatch(/Created/)
    expect(await write('/mnt/c/data/given/b')).toMatch(/Created/)
    expect(await write('C:\\data\\beside')).toMatch(/access denied/)
  })

  test('a write to the Linux home is denied', async () => {
    expect(await write('/home/dev/denied', 'text')).toContain('file access denied under workspace-write mode')
    expect(['/home/dev/denied', 'C:\\home'].filter(exists)).toEqual([])
  })

  test('a link in the distro that leads to /mnt/c is the Windows file', async () => {
    rig.standIn.write('C:\\code\\app\\target.ts', 'one\n')
    await link('/home/dev/shortcut.ts', '/mnt/c/code/app/target.ts')
    expect(await read('/home/dev/shortcut.ts')).toContain('1: one')
    expect(await edit('C:\\code\\app\\target.ts', 'one', 'two')).toMatch(UPDATED)
    expect(await edit('/home/dev/shortcut.ts', 'two', 'three')).toMatch(UPDATED)
    expect(onDisk('C:\\code\\app\\target.ts')).toBe('three\n')
    expect((await rig.standIn.run('readlink ~/shortcut.ts')).stdout).toBe('/mnt/c/code/app/target.ts\n')
  })

  test('search results in the distro are UNC paths, which read takes', async () => {
    rig.standIn.write('/home/dev/other/found.txt', 'a needle\n')
    const found = await text('glob', { pattern: '*.txt', path: '/home/dev/other' })
    expect(found).toBe(`${HOME_SHARE}\\other\\found.txt`)
    expect(await read(found)).toContain('1: a needle')
  })
})

describe.each([
  // Over the share, the error would be EPERM.
  ['fails', { failure: { code: 'E_UNEXPECTED' } }, undefined, /^Error: cannot resolve .*Could not start Ubuntu/],
  // A write waits for a launch for two minutes, as a command does, so this one is cancelled.
  ['hangs', { hang: 'launches' }, 8000, /^Error: .*aborted/],
])('when WSL %s', (_, wsl, cancelAfterMs, failure) => {
  beforeAll(async () => (rig = await startWindowsRig({ workspace: SHARE, mode: 'workspace-write', wsl })))
  afterAll(() => rig?.stop())

  test('read falls back to the share, and write fails without trying it', async () => {
    rig.standIn.write(`${APP}/note.txt`, 'old\n')
    for (const path of ['note.txt', `${APP}/note.txt`]) expect(await read(path)).toContain('1: old')

    const signal = cancelAfterMs && AbortSignal.timeout(cancelAfterMs)
    const writes = ['note.txt', 'new.txt'].map((file_path) =>
      rig.agent.call('write', { file_path, content: 'new\n' }, { signal }),
    )
    for (const result of await Promise.all(writes)) expect(result.text).toMatch(failure)
    expect((await rig.standIn.run(`ls -A ${APP}; cat ${APP}/note.txt`)).stdout).toBe('note.txt\nold\n')
  })
})

test('while WSL fails, a new /tmp/x or /opt/x does not go to C:, although those folders exist there', async () => {
  await using failing = await startWindowsRig({ wsl: { failure: { code: 'E_UNEXPECTED' } } })
  for (const top of ['tmp', 'opt']) {
    const folder = failing.standIn.mkdir(`C:\\${top}`)
    const { text } = await failing.agent.call('write', { file_path: `/${top}/new.txt`, content: 'new' })
    expect(text).toMatch(/Could not start Ubuntu/)
    expect(existsSync(`${folder}/new.txt`)).toBe(false)
  }
})
