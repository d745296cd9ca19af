// @module-tag both-hosts
import { afterAll, beforeAll, expect, test } from 'vitest'
import { APP, callProvider, ESCALATED, SAVED, startProject, toolsOf, unc } from './helpers.ts'

let rig
beforeAll(async () => {
  rig = await startProject({ wsl: { distros: [{ name: 'Ubuntu' }, { name: 'Debian' }] } })
})
afterAll(() => rig.stop())

test('every spelling of a file shares one observation', async () => {
  rig.put('src/n.txt', '0')
  await rig.sh('ln -s src linked; ln -s src/n.txt alias')
  const path = `${APP}/src/n.txt`
  const spellings = [
    [
      'src/n.txt',
      'src\\n.txt',
      './src/../src//n.txt',
      'linked/n.txt',
      'alias',
      '~/app/src/n.txt',
      '~\\app\\src\\n.txt',
    ],
    [path, path.replaceAll('/', '\\'), `${APP}\\src\\n.txt`, `"${path}"`, `\ufeff${path}\r\n`, ` ${path} `],
    [
      unc(path),
      `'${unc(path)}'`,
      `//wsl.localhost/Ubuntu${path}`,
      unc(path).replace('wsl.localhost\\Ubuntu', 'WSL$\\ubuntu'),
    ],
    `\\\\?\\UNC${unc(path).slice(1)}`,
  ].flat()
  expect(await rig.read('src/n.txt')).toBe('0')
  for (const [at, spelling] of spellings.entries()) {
    expect(await rig.edit(spelling, `${at}`, `${at + 1}`), spelling).toMatch(SAVED)
  }
  expect(rig.onDisk('src/n.txt')).toBe(`${spellings.length}`)
})

test('a command takes the path that a file tool shows', async () => {
  const { value } = await rig.agent.call('write', { file_path: 'deep/er/x', content: 'here' })
  expect(value.path).toBe(unc(`${APP}/deep/er/x`))
  expect((await rig.wsl('cat x', { workdir: value.path.slice(0, -2) })).text).toBe('here')
})

test('letter case counts', async () => {
  await rig.write('Case', 'upper')
  await rig.write('case', 'lower')
  expect([await rig.read('Case'), await rig.read('case')]).toEqual(['upper', 'lower'])
  expect(await rig.read('CASE')).toMatch(/not found/)
  const contains = (parent, child) => callProvider(rig.agent, 'contains', { at: parent }, { at: child })
  expect(await contains(APP, 'case')).toBe(true)
  expect(await contains('/home/dev/App', 'case')).toBe(false)
  expect(await contains(APP, unc(`${APP}/case`, 'Debian'))).toBe(false)
})

test.each([
  'a:b',
  'C:x',
  '-rf',
  '*',
  '[a]',
  'two\nlines',
  ' space ',
  'dot.',
  'CON',
  "it's $(x) `y` %00",
  '字😀',
  '"<|>?',
  'n'.repeat(255),
])('the name %j is written, listed, read by the path shown, and edited', async (name) => {
  const workspace = `/home/dev/names${Buffer.from(name).toString('hex', 0, 8)}`
  rig.standIn.mkdir(workspace)
  const agent = await rig.host.agent({ workspace: unc(workspace) })
  const { value } = await agent.call('write', { file_path: name, content: 'one' })
  expect(rig.namesIn(workspace)).toEqual([name])
  expect(await callProvider(agent, 'listDir', { at: '.' })).toMatchObject([{ name, type: 'file', size: 3 }])
  expect(await toolsOf(agent).read(value.path)).toBe('one')
  expect(await toolsOf(agent).edit(`${workspace}/${name}`, 'one', 'two')).toMatch(SAVED)
})

test('a backslash is part of a name in a Linux path, and wherever such a file exists', async () => {
  const { value } = await rig.agent.call('write', { file_path: `${APP}/back\\slash`, content: 'kept' })
  expect(rig.namesIn('.')).toContain('back\\slash')
  expect([await rig.read('back\\slash'), await rig.read(value.path)]).toEqual(['kept', 'kept'])
})

test('a name that cannot work is refused with the cause', async () => {
  await rig.sh(
    `echo x > $'latin\\xe9'; ln -s $'latin\\xe9' to-latin; ln -s loop loop; mkdir -m 0 closed; install -m 0 /dev/null secret`,
  )
  expect(await rig.read('to-latin')).toMatch(/not UTF-8[^]*Use a command/)
  expect(await rig.write('a\uf03ab', 'x')).toMatch(/character that Windows uses in place of/)
  expect(await rig.write('lone\ud800', 'x')).toMatch(/not UTF-8/)
  expect(await rig.write('n'.repeat(256), 'x')).toMatch(/file name too long/)
  expect(await rig.read('a\0b')).toMatch(/NUL character/)
  expect(await rig.read('a/'.repeat(3000))).toMatch(/over 4096 characters/)
  expect(await rig.read('loop')).toMatch(/too many levels of symbolic links/)
  expect(await rig.read('closed/x')).toMatch(/permission denied/)
  expect(await rig.read('secret')).toMatch(/cannot read ".*secret": permission denied/)
})

test('a path in another distro is read there, and a bare path means the distro of the workspace', async () => {
  rig.put('/home/dev/which', 'Ubuntu')
  rig.put('/home/dev/which', 'Debian', { distro: 'Debian' })
  rig.standIn.mkdir(APP, 'Debian')
  expect(await rig.read(unc('/home/dev/which', 'Debian'))).toBe('Debian')
  expect(await rig.read('~/which')).toBe('Ubuntu')
  expect(await toolsOf(await rig.host.agent({ workspace: unc(APP, 'Debian') })).read('/home/dev/which')).toBe('Debian')
  expect(await rig.write(unc(`${APP}/new`, 'Debian'), 'x')).toMatch(/access denied/)
  expect(await rig.write(unc('/x', 'Nope'), 'x')).toMatch(/Nope[^]*Ubuntu/)
})

test('/tmp is the one that commands see, also through a link and in a search', async () => {
  await rig.wsl('echo from-command > /tmp/out; ln -s /tmp/out tmp-link')
  expect([await rig.read('/tmp/out'), await rig.read('tmp-link')]).toEqual(['from-command', 'from-command'])
  expect(await rig.edit(unc('/tmp/out'), 'command', 'tool')).toMatch(SAVED)
  expect(await rig.write('/tmp/new/file', 'new')).toContain(unc('/tmp/new/file'))
  expect((await rig.wsl('cat /tmp/out /tmp/new/file')).text).toBe('from-tool\nnew')
  expect(await rig.text('grep', { pattern: 'from-', path: '/tmp' })).toContain(unc('/tmp/out'))
  expect(rig.namesIn('/tmp')).not.toContain('out')

  const readOnly = await rig.host.agent({ workspace: unc(APP), mode: 'read-only' })
  await readOnly.call('wsl', { command: 'echo read-only > /tmp/out' })
  expect(await toolsOf(readOnly).read('/tmp/out')).toBe('read-only')
})

test.each(['workspace-write', 'read-only'])(
  "in %s, commands and file tools take the real path of the sandbox's /tmp, which 0.2.x shows",
  async (mode) => {
    const agent = await rig.host.agent({ workspace: unc(APP), mode })
    await agent.call('wsl', { command: 'mkdir /tmp/shown; echo needle > /tmp/shown/x' })
    const shown = await agent.evaluate(async ({ ctx, call }) => {
      let target
      const stop = ctx.on('fs/observed', (observed) => void (target = observed))
      await call('read', { file_path: '/tmp/shown/x' }).finally(stop)
      return ctx.get('fs').processPath(target)
    })
    const path = shown.slice(unc('').length).replaceAll('\\', '/')
    expect(path).toMatch(/^\/home\/dev\/.cache\/dsh-wsl\/.*\/tmp\/shown\/x$/)
    const tools = toolsOf(agent)
    expect(await tools.read(shown)).toBe('needle')
    expect.soft(await tools.text('grep', { pattern: 'needle', path: shown })).toContain('Line 1: needle')
    expect.soft(await tools.text('wsl', { command: `cat ${path}` })).toBe('needle\n')
    expect.soft(await tools.text('wsl', { command: 'cat x', workdir: shown.slice(0, -2) })).toBe('needle\n')
    expect(await tools.edit(shown, 'needle', 'pin')).toMatch(mode === 'read-only' ? /denied/ : SAVED)
  },
)

test('a file that only the real /tmp has is read, and never changed without approval', async () => {
  rig.put('/tmp/pasted', 'real')
  expect(await rig.read('/tmp/pasted')).toBe('real')
  expect(await rig.edit('/tmp/pasted', 'real', 'x')).toMatch(/access denied/)
  expect(await rig.write('/tmp/pasted', 'private')).toMatch(/Created/)
  expect([await rig.read('/tmp/pasted'), rig.onDisk('/tmp/pasted')]).toEqual(['private', 'real'])
  const full = await rig.host.agent({ workspace: unc(APP), mode: 'danger-full-access' })
  expect(await toolsOf(full).read('/tmp/pasted')).toBe('real')
})

test('an approved write to /tmp changes the real one, as an approved command does', async () => {
  rig.put('/tmp/approved', 'old')
  await rig.read('/tmp/approved')
  await rig.host.answerApprovals('allowed-once')
  expect(await rig.write('/tmp/approved', 'new', ESCALATED)).toMatch(/Updated/)
  expect(rig.onDisk('/tmp/approved')).toBe('new')
})

test('a relative link out of /tmp leads where it does for a command', async () => {
  await rig.wsl('echo old > climbed; ln -sr climbed /tmp/relative')
  expect(await rig.read('/tmp/relative')).toBe('old')
  expect(await rig.edit('/tmp/relative', 'old', 'new')).toMatch(SAVED)
  expect(rig.onDisk('climbed')).toBe('new\n')
})

test('lstat tells a link from what it leads to', async () => {
  await rig.sh(
    'mkdir -p l/real; echo x > l/real/file; ln -s real l/folder; ln -s file l/real/link; ln -s none l/broken',
  )
  const typeOf = async (path) => (await callProvider(rig.agent, 'lstat', path, { cwd: unc(`${APP}/l`) }))?.type
  const paths = ['real', 'folder', 'folder/file', 'folder/link', 'broken', 'missing', 'real/file/below']
  expect(await Promise.all(paths.map(typeOf))).toEqual([
    'directory',
    'symlink',
    'file',
    'symlink',
    'symlink',
    undefined,
    undefined,
  ])
})
