// @module-tag distros
import { existsSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { patiently, replaceProgram } from '../../tool-wsl/test/helpers.ts'
import { APP, callProvider, DENIED, SAVED, startProject, toolsOf, unc } from './helpers.ts'

describe('a write', { tags: ['real-wsl', 'kernel'] }, () => {
  let rig
  beforeAll(async () => void (rig = await startProject()))
  afterAll(() => rig.stop())

  test('keeps the mode, and gives a new file and folder the usual one', async () => {
    for (const mode of ['755', '600', '444', '4750']) {
      await rig.sh(`echo old > m${mode}; chmod ${mode} m${mode}`)
      await rig.read(`m${mode}`)
      expect(await rig.edit(`m${mode}`, 'old', 'new')).toMatch(SAVED)
      expect(await rig.write(`m${mode}`, 'newer')).toMatch(SAVED)
    }
    await rig.write('made/new', '')
    expect(await rig.sh('stat -c %a m755 m600 m444 m4750 made made/new')).toBe('755\n600\n444\n750\n755\n644\n')
  })

  test('follows a symbolic link, also a broken one, and breaks a hard link', async () => {
    await rig.sh('echo old > ~/store; ln ~/store hard; ln -s hard soft; ln -s later broken')
    await rig.read('soft')
    expect(await rig.edit('soft', 'old', 'new')).toMatch(SAVED)
    expect(await rig.write('broken', 'made\n')).toMatch(SAVED)
    expect(await rig.sh('readlink soft broken; cat hard later ~/store')).toBe('hard\nlater\nnew\nmade\nold\n')
  })

  test('works in an install folder that commands find read-only, and spares the store', async () => {
    await rig.sh('mkdir -p ~/p/node_modules/x; echo old > ~/stored; ln ~/stored ~/p/node_modules/x/index.js')
    const tools = toolsOf(await rig.host.agent({ workspace: unc('/home/dev/p') }))
    await tools.read('node_modules/x/index.js')
    expect(await tools.edit('node_modules/x/index.js', 'old', 'new')).toMatch(SAVED)
    expect(await rig.sh('cat ~/p/node_modules/x/index.js ~/stored')).toBe('new\nold\n')
  })

  test('keeps a BOM in an edit', async () => {
    rig.put('bom', '\ufeffone\r\n')
    await rig.read('bom')
    await rig.edit('bom', 'one', 'two\nthree')
    expect(rig.onDisk('bom')).toBe('\ufefftwo\r\nthree\r\n')
  })

  test('names a folder that the user cannot write', async () => {
    await rig.sh('mkdir -m 555 locked')
    expect(await rig.write('locked/x', 'x')).toMatch(/cannot write ".*": permission denied/)
    expect(await rig.write('locked/sub/x', 'x')).toMatch(/cannot write ".*": permission denied/)
  })

  test('takes its turn among others of the same file', async () => {
    rig.put('list', 'end')
    const edit = (n) => ({ oldString: 'end', newString: `${n},end`, replaceAll: false })
    const numbers = Array.from({ length: 12 }, (_, n) => n)
    await Promise.all(
      numbers.map((n) => callProvider(rig.agent, 'editText', { at: 'list' }, edit(n), null, null, 'POLICY')),
    )
    expect(rig.onDisk('list').split(',').sort()).toEqual([...numbers.map(String), 'end'].sort())
  })

  test('is whole at 20 MB, and can be edited straight away', async () => {
    const content = `${'x'.repeat(999)}\n`.repeat(20_000)
    const sizes = await rig.agent.evaluate(async ({ call }, lines) => {
      const written = await call('write', { file_path: 'big', content: `top${`${'x'.repeat(999)}\n`.repeat(lines)}` })
      const edited = await call('edit', { file_path: 'big', old_string: 'top', new_string: '' })
      return [written.value.after.length, edited.value.after.length]
    }, 20_000)
    expect(sizes).toEqual([content.length + 3, content.length])
    expect(rig.onDisk('big') === content).toBe(true)
  })
})

test('root keeps the owner of a file', { tags: ['real-wsl', 'kernel'] }, async () => {
  await using rig = await startProject({ mode: 'danger-full-access', config: { 'dsh-wsl-files': { user: 'root' } } })
  rig.put('owned', 'old')
  await rig.read('owned')
  await rig.edit('owned', 'old', 'new')
  await rig.write('fresh', '')
  expect(await rig.sh('cat owned; stat -c " %U:%G" owned fresh')).toBe('new dev:dev\n root:root\n')
})

test(
  "a confined root, who could not give it back, needs approval for another user's file",
  { tags: ['kernel', 'root-user'] },
  async () => {
    await using rig = await startProject({ wsl: { distros: [{ name: 'Ubuntu', defaultUser: 'root' }] } })
    await rig.sh('chown root .; echo old > theirs; chown dev theirs; echo old > ours')
    for (const name of ['theirs', 'ours']) await rig.read(name)
    expect(await rig.edit('theirs', 'old', 'new')).toMatch(DENIED)
    expect(await rig.edit('ours', 'old', 'new')).toMatch(SAVED)
    expect(await rig.sh('ls -A; cat theirs')).toBe('ours\ntheirs\nold\n')
  },
)

test('a write waits for a distro that boots for longer than a read would', async () => {
  await using rig = await startProject({ wsl: { coldDelayMs: 5500 } })
  expect(await rig.write('/tmp/cold', 'x')).toMatch(SAVED)
})

/** A project in which each change waits, with its content staged, until the file `hold` has gone. */
async function startHeld(options) {
  const rig = await startProject(options)
  const wait = `for a; do [[ $a == conv=fsync ]] && while [ -e ${APP}/hold ]; do : > ${APP}/held; sleep 0.02; done; done; :`
  await replaceProgram(rig.standIn, 'dd', `#!/bin/bash\n/usr/bin/dd.real "$@" || exit\n${wait}`)
  rig.put('sub/file', 'old')
  await rig.read('sub/file')
  rig.put('hold', '')
  const isHeld = () => expect.poll(() => existsSync(rig.standIn.hostPath(`${APP}/held`)), patiently).toBe(true)
  return { ...rig, isHeld }
}

test('a change between the look at a file and the start of its write is not overwritten', async () => {
  await using rig = await startProject()
  const onDisk = rig.put('file', 'old')
  await rig.read('file')
  const text = await rig.agent.evaluate(async ({ ctx, call }, path) => {
    const change = (_target, _actor, next) => {
      process.getBuiltinModule('node:fs').writeFileSync(path, 'theirs')
      return next()
    }
    ctx.on('fs/edit-intent', change, { prepend: true })
    return (await call('edit', { file_path: 'file', old_string: 'old', new_string: 'ours' })).text
  }, onDisk)
  expect(text).toMatch(/file changed since it was read/)
  expect(await rig.sh('ls -A; cat file')).toBe('file\ntheirs')
})

test('a change that another process makes at the last moment is not overwritten', async () => {
  await using rig = await startHeld()
  const edited = rig.edit('sub/file', 'old', 'ours')
  await rig.isHeld()
  await rig.sh('echo theirs > sub/file; rm hold')
  expect(await edited).toMatch(/file changed since it was read/)

  await rig.sh('rm held; touch hold')
  const created = rig.write('sub/new', 'ours')
  await rig.isHeld()
  await rig.sh('echo theirs > sub/new; rm hold')
  expect(await created).toMatch(/without reading it first/)
  expect(await rig.sh('ls -A sub; cat sub/*')).toBe('file\nnew\ntheirs\ntheirs\n')
})

test.each([
  ['wsl.exe is killed', (rig) => rig.launchers().forEach((pid) => process.kill(pid, 'SIGKILL')), true],
  ['the call is cancelled', (_, cancel) => cancel.abort(), true],
  ['WSL shuts down', (rig) => rig.standIn.shutdown(), false],
])('when %s during a write, the file is whole and nothing is left', async (_, interrupt, cleansAtOnce) => {
  await using rig = await startHeld()
  const cancel = new AbortController()
  const call = rig.agent.call('write', { file_path: 'sub/file', content: 'new' }, { signal: cancel.signal })
  await rig.isHeld()
  expect(rig.namesIn('sub')).toHaveLength(2)
  await interrupt(rig, cancel)
  expect((await call).text).toMatch(/outcome is unknown. The file is whole/)
  if (cleansAtOnce) await expect.poll(() => rig.namesIn('sub'), patiently).toEqual(['file'])
  expect(rig.onDisk('sub/file')).toBe('old')

  expect(await rig.read('sub/file')).toBe('old')
  expect(rig.namesIn('sub')).toEqual(['file'])
  await rig.sh('rm hold')
  expect(await rig.write('sub/file', 'again')).toMatch(SAVED)
})

test("a write that is under way holds up no command and no read, and is out of the agent's reach", async () => {
  await using rig = await startHeld()
  const edited = rig.edit('sub/file', 'old', 'new')
  await rig.isHeld()
  expect(await rig.read('sub/file')).toBe('old')
  expect((await rig.wsl('pgrep -c -x dd; rm hold')).text).toBe('0\n')
  expect(await edited).toMatch(SAVED)
})
