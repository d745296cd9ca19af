// @module-tag both-hosts
// The members that DSH 0.2.x adds, as its `apply_patch` and its file tree call them.
import { readFileSync, writeFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { patiently } from '../../tool-wsl/test/helpers.ts'
import { APP, callProvider, startProject, unc } from './helpers.ts'

const isLater = process.env.HOST_SHAPE === '0.2.x'
let rig
beforeAll(async () => void (rig = await startProject()))
afterAll(() => rig.stop())

const fs = (method, ...args) => callProvider(rig.agent, method, ...args)
const fenced = (method, ...args) => fs(method, ...args, null, 'POLICY')
const hunks = (from, to) => [{ lineNumber: 3, oldLines: [from], newLines: [to], isEndOfFile: false }]
const versionOf = async (at) => ({ version: (await fs('stat', { at })).version })

test.skipIf(isLater)('a host that lacks them does not gain them', async () => {
  const names = ['patchText', 'deleteFile', 'moveFile', 'readByteRange', 'writeBytes', 'watch']
  expect(await rig.agent.evaluate(({ ctx }, all) => all.filter((name) => name in ctx.get('fs')), names)).toEqual([])
})

describe.runIf(isLater)('on 0.2.x', () => {
  test('a patch keeps line ends, and is guarded and fenced', async () => {
    rig.put('p', 'old\r\ntail\r\n')
    const seen = await versionOf('p')
    expect(await fenced('patchText', { at: 'p' }, hunks('absent', 'x'), seen)).toMatch(
      /^FS_PATCH_MISMATCH: .*line 3 \(oldLines\)/,
    )
    const patched = await fenced('patchText', { at: 'p' }, hunks('old', 'new'), seen)
    expect(patched).toEqual({ ...(await versionOf('p')), before: 'old\ntail\n', after: 'new\ntail\n' })
    expect(rig.onDisk('p')).toBe('new\r\ntail\r\n')
    expect(await fenced('patchText', { at: 'p' }, hunks('new', 'x'), seen)).toMatch(/^FS_STALE_VERSION/)
    expect(await fenced('patchText', { at: '~/.bashrc' }, hunks('a', 'b'), null)).toMatch(/^FS_SANDBOX_DENIED/)
  })

  test('a removal is guarded and fenced', async () => {
    rig.put('d/gone', 'text\r\n')
    expect(await fenced('deleteFile', { at: 'd/gone' }, { version: 'old' })).toMatch(/^FS_STALE_VERSION/)
    expect(await fenced('deleteFile', { at: 'd' }, null)).toMatch(/^FS_NOT_REGULAR_FILE/)
    expect(await fenced('deleteFile', { at: '~/.bashrc' }, null)).toMatch(/^FS_SANDBOX_DENIED/)
    expect(await fenced('deleteFile', { at: 'd/gone' }, await versionOf('d/gone'))).toEqual({ before: 'text\n' })
    expect(rig.namesIn('d')).toEqual([])
  })

  test('a move takes the mode and the patch along', async () => {
    rig.put('m/a', 'old\r\n', { mode: 0o750 })
    const moved = await fenced('moveFile', { at: 'm/a' }, { at: 'm/sub/b' }, { hunks: hunks('old', 'new') })
    const destination = { operation: 'create', ...(await versionOf('m/sub/b')), before: null, after: 'new\n' }
    expect(moved).toEqual({ destination, sourceBefore: 'old\n', sourceDeleted: true })
    expect(await rig.sh('ls m; stat -c %a m/sub/b; cat m/sub/b')).toBe('sub\n750\nnew\r\n')
  })

  test('a move that is refused changes neither file, and one that cannot remove its source says so', async () => {
    await rig.sh('mkdir r; echo a > r/a; echo b > r/b; chmod 555 r')
    const move = (from, to, options = {}) => fenced('moveFile', { at: from }, to.targetKey ? to : { at: to }, options)
    expect(await move('r/a', './r/a')).toMatch(/^FS_SAME_TARGET/)
    expect(await move('r/a', 'r/b', { expectedDestination: { kind: 'createIfAbsent' } })).toMatch(/^FS_NOT_OBSERVED/)
    expect(await move('r/a', '~/out')).toMatch(/^FS_SANDBOX_DENIED/)
    expect(await move('~/.bashrc', 'stolen')).toMatch(/^FS_SANDBOX_DENIED/)
    expect(await move('r/a', { targetKey: 'C:\\x', displayPath: 'C:\\x' })).toMatch(/between Windows and a distro/)
    expect(await move('r/a', 'copy')).toMatchObject({
      sourceDeleted: false,
      sourceFailure: { code: 'FS_PERMISSION_DENIED' },
    })
    expect(await rig.sh('cat r/a r/b copy')).toBe('a\nb\na\n')
  })

  test('a file moves between a workspace on a drive and a granted folder, and to no other', async () => {
    for (const folder of ['C:\\code\\app', 'C:\\given']) rig.standIn.mkdir(folder)
    const agent = await rig.host.agent({ workspace: 'C:\\code\\app' })
    await rig.host.answerApprovals('allowed-once')
    await agent.call('wsl', { command: 'true', allow: ['C:\\given'], justification: 'A test needs it.' })
    await rig.host.answerApprovals('nobody')
    // To a host on Linux, a drive's path is the name of one file in its directory.
    const directory = await agent.evaluate(() => process.cwd())
    writeFileSync(`${directory}/C:\\code\\app\\a`, 'moved')
    const target = (path) => ({ targetKey: path, displayPath: path })
    const move = (from, to) => callProvider(agent, 'moveFile', target(from), target(to), {}, null, 'POLICY')
    expect(await move('C:\\code\\app\\a', 'C:\\given\\b')).toMatchObject({ sourceDeleted: true })
    expect(await move('C:\\given\\b', 'C:\\beside\\c')).toMatch(/^FS_SANDBOX_DENIED/)
    expect(await move('C:\\given\\b', 'C:\\code\\app\\d')).toMatchObject({ sourceDeleted: true })
    expect(readFileSync(`${directory}/C:\\code\\app\\d`, 'utf8')).toBe('moved')
  })

  test('in /tmp, a patch updates the file that a read finds, and adds one to the sandbox', async () => {
    for (const name of ['updated', 'added', 'moved-to']) rig.put(`/tmp/${name}`, 'real\n')
    const input = `*** Begin Patch
*** Update File: /tmp/updated
*** Move to: /tmp/moved-to
*** Add File: /tmp/added \r
+new
*** End Patch`
    const found = await rig.agent.evaluate(
      async ({ ctx, agent, call }, [input, paths]) => {
        const provider = ctx.get('fs')
        const exists = async (path) =>
          (await provider.stat(await provider.resolve(path, { cwd: agent.session.header.cwd }))) !== undefined
        const unregister = ctx.get('tools').register({
          name: 'apply_patch',
          description: 'Resolves the paths of a patch, as the tool of 0.2.x does first.',
          parameters: { type: 'object' },
          output: { schema: { type: 'array' }, render: () => [] },
          execute: () => Promise.all(paths.map(exists)),
        })
        return (await call('apply_patch', { input }).finally(unregister)).value
      },
      [input, ['/tmp/updated', '/tmp/added', '/tmp/moved-to']],
    )
    expect(found).toEqual([true, false, false])
  })

  test('bytes are written as they are, guarded and fenced', async () => {
    const write = (at, intent, ...bytes) => fenced('writeBytes', { at }, { bytes }, intent)
    const isNew = { kind: 'createIfAbsent' }
    const created = await write('b/image', isNew, 0, 255, 13, 10)
    expect(await rig.sh('od -An -tu1 b/image | xargs')).toBe('0 255 13 10\n')
    expect(created).toEqual({ operation: 'create', ...(await versionOf('b/image')) })
    expect(await write('b/image', isNew, 1)).toMatch(/^FS_NOT_OBSERVED/)
    const seen = { kind: 'replaceIfVersion', version: created.version }
    const updated = await write('b/image', seen, 65)
    expect(updated).toEqual({ operation: 'update', ...(await versionOf('b/image')) })
    expect(await write('b/image', seen, 66)).toMatch(/^FS_STALE_VERSION/)
    expect(await write('b/image', { ...seen, version: updated.version }, 67)).toMatchObject({ operation: 'update' })
    expect(await write('~/outside', null, 1)).toMatch(/^FS_SANDBOX_DENIED/)
    expect(rig.onDisk('b/image')).toBe('C')
  })

  test('a range of bytes is exact', async () => {
    rig.put('bytes', Buffer.from('\0\x1e\xff0123', 'latin1'))
    const range = (offset, length) => fs('readByteRange', { at: 'bytes' }, { offset, length })
    expect([await range(0, 4), await range(5, 9), await range(9, 1), await range(1, 0)]).toEqual([
      '\0\x1e\xff0',
      '23',
      '',
      '',
    ])
    expect(await fs('readByteRange', { at: '.' }, { offset: 0, length: 1 })).toMatch(/^FS_NOT_REGULAR_FILE/)
  })

  test('a watch tells of a folder, a file and a missing file, until it is closed, whatever its signal does later', async () => {
    await rig.sh('mkdir w; echo 1 > w/file; echo 1 > w-closed')
    await rig.agent.evaluate(
      async ({ ctx }, paths) => {
        const provider = ctx.get('fs')
        globalThis.changed = new Set()
        for (const path of paths) {
          const starting = new AbortController()
          const changed = () => globalThis.changed.add(path.split('\\').at(-1))
          const close = await provider.watch(await provider.resolve(path), changed, starting.signal)
          starting.abort()
          if (path.endsWith('closed')) await close()
        }
      },
      ['w-closed', 'w', 'w/file', 'w/later', 'w/never'].map((path) => unc(`${APP}/${path}`)),
    )
    await rig.sh('echo 2 > w-closed; echo 2 > w/file; touch w/later')
    await expect
      .poll(() => rig.agent.evaluate(() => [...globalThis.changed].sort((a, b) => a.localeCompare(b))), patiently)
      .toEqual(['file', 'later', 'w'])
  })

  test("a method that we do not know gets the file's path on the share", async () => {
    expect(await fs('unforeseenMethod', { at: '~/app/a:b' })).toBe(unc(`${APP}/a\uf03ab`))
  })
})
