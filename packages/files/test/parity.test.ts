// @module-tag smoke
// The same calls on the host's own disk and in the distro must give the same words and the same bytes.
import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { seeded } from '../../core/test/seeded.ts'
import { APP, startProject, unc } from './helpers.ts'

let rig, sides
beforeAll(async () => {
  rig = await startProject()
  const native = rig.standIn.mkdir('/srv/native')
  const folder = rig.standIn.hostPath(APP)
  sides = [
    { agent: await rig.host.agent({ workspace: native }), folder: native, root: native, shown: native },
    { agent: rig.agent, folder, root: APP, shown: unc(APP) },
  ]
})
afterAll(() => rig.stop())

/** A step is a tool's call, or a function that gets the folder on this machine. `ROOT` stands for the workspace. */
async function expectSame(steps) {
  const logs = []
  for (const { agent, folder, root, shown } of sides) {
    const log = []
    for (const step of steps) {
      if (typeof step === 'function') {
        log.push(step(folder))
        continue
      }
      const { text, value } = await agent.call(step[0], JSON.parse(JSON.stringify(step[1]).replaceAll('ROOT', root)))
      const plain = (words) =>
        words.replaceAll(shown, 'ROOT').replace(/ROOT[\w\\.]*/g, (path) => path.replaceAll('\\', '/'))
      log.push(plain(text), value?.before, value?.after)
    }
    logs.push(log)
  }
  expect(logs[1]).toEqual(logs[0])
  return logs[1].filter((entry) => typeof entry === 'string').join('\n')
}

const put = (name, content) => (folder) => writeFileSync(`${folder}/${name}`, content)
const sh = (script) => (cwd) => void execFileSync('bash', ['-ec', `${script}; chown -R --reference=. .`], { cwd })
const bytesOf = (name) => (folder) => readFileSync(`${folder}/${name}`, 'latin1')
const read = (file_path, more) => ['read', { file_path, ...more }]
const write = (file_path, content) => ['write', { file_path, content }]
const edit = (file_path, old_string, new_string, more) => ['edit', { file_path, old_string, new_string, ...more }]
const editor = (command, path, more) => ['str_replace_editor', { command, path: `ROOT/${path}`, ...more }]

const lines = (count) => Array.from({ length: count }, (_, n) => `line ${n} é字`).join('\n')

test.each([
  ['an empty file', '', /total 0/],
  ['control characters', Buffer.from(Array.from({ length: 127 }, (_, n) => n + 1)), /xyz/],
  ['a BOM and CRLF', '\ufeffone\r\ntwo\r\n', /1: one/],
  ['text just below and above what builtins read', 'x\n'.repeat(65_536), /of 65536/],
  ['a megabyte', lines(70_000), /of 70000/],
  ['a file that is streamed', lines(700_000), /of 700000/],
  ['a NUL at the start', 'a\0b', /binary file/],
  ['a NUL after the sample', `${'a\n'.repeat(5000)}\0`, /of 5001/],
  ['a large binary file', Buffer.alloc(12 * 1024 * 1024), /binary file/],
  ['Latin-1', Buffer.from('caf\xe9', 'latin1'), /invalid UTF-8/],
  ['a streamed file that ends inside a character', Buffer.from(`${lines(700_000)}字`).subarray(0, -1), /invalid UTF-8/],
])('reading and changing %s', async (_, content, expected) => {
  const steps = [put('a', content), read('a'), read('a', { offset: 2, limit: 1 }), write('a', 'new\r\n'), bytesOf('a')]
  expect(await expectSame(steps)).toMatch(expected)
})

test('what is not a readable file is refused alike', async () => {
  const text = await expectSame([
    sh('mkdir folder; mkfifo fifo; echo x > plain; ln -s /dev/zero device; ln -s nowhere broken'),
    ...['folder', 'fifo', 'device', 'broken', 'missing', 'no/such/folder', 'plain/below', ' '].map((path) =>
      read(path),
    ),
    ...['folder', 'fifo', 'plain/below'].flatMap((path) => [write(path, 'x'), edit(path, 'x', 'y')]),
    sh('rm fifo'),
  ])
  expect(text).toMatch(/not a regular file[^]*not found[^]*not a directory/)
})

test.each([10, 200_000])('reading comes before a change, and a stale one is refused, at %i lines', async (count) => {
  const name = `guarded${count}`
  const text = await expectSame([
    put(name, `top\n${lines(count)}`),
    edit(name, 'top', 'x'),
    write(name, 'x'),
    read(name, { limit: 1 }),
    edit(name, 'top', 'first'),
    edit(name, 'first', 'second'),
    sh(`sed -i s/second/change/ ${name}`),
    edit(name, 'change', 'x'),
    write(name, 'x'),
    read(name, { limit: 1 }),
    (folder) => rmSync(`${folder}/${name}`),
    edit(name, 'change', 'x'),
    write(name, 'x'),
    read(name),
    edit(name, 'x', 'y'),
    write(name, 'again'),
    bytesOf(name),
  ])
  expect(text).toMatch(/requires reading[^]*without reading[^]*changed since[^]*no longer exists[^]*Created file/)
})

test('edits match, count and keep line ends alike', async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'b', '\n', '\r\n', '\r', '$&', 'é', '\x01', '\x7f'),
    maxLength: 12,
  })
  const piece = fc.string({ unit: fc.constantFrom('a', '\n', '\r\n', '\r'), minLength: 1, maxLength: 2 })
  await fc.assert(
    fc.asyncProperty(text, piece, text, fc.boolean(), async (content, from, to, replace_all) => {
      await expectSame([put('p', content), read('p'), edit('p', from, to, { replace_all }), bytesOf('p')])
    }),
    { ...seeded, numRuns: 80 },
  )
})

test('str_replace_editor views, creates, replaces and inserts alike', async () => {
  const text = await expectSame([
    sh('mkdir -p tree/sub tree/.hidden; touch tree/b tree/sub/c; ln -s sub tree/link; ln -s nowhere tree/broken'),
    editor('view', 'tree'),
    editor('create', 'tree/new.txt', { file_text: 'one\ntwo\n' }),
    editor('create', 'tree/new.txt', { file_text: 'again' }),
    editor('str_replace', 'tree/new.txt', { old_str: 'one', new_str: '1' }),
    editor('insert', 'tree/new.txt', { insert_line: 1, new_str: 'between' }),
    editor('view', 'tree/new.txt'),
    editor('view', 'tree/missing'),
  ])
  expect(text).toMatch(/f\tROOT\/tree\/link\/c[^]*between/)
})

test('glob and grep find and refuse alike', async () => {
  const text = await expectSame([
    sh(`mkdir -p s/.git s/src s/out; cd s; echo out > .gitignore; echo 'needle "x"' > src/a.ts; echo needle > out/b.ts
      printf 'needle \\xe9\\n' > src/c.md; touch -d 2001-01-01 src/a.ts; cd ..`),
    ['glob', { pattern: '**/*.ts' }],
    ...['s', './s', 'ROOT/s/src', 'ROOT'].map((path) => ['glob', { pattern: '*.ts', path }]),
    ['glob', { pattern: '*.nothing' }],
    ['glob', { pattern: '[' }],
    ['grep', { pattern: 'needle', path: 's', include: '*.ts' }],
    ['grep', { pattern: "needle|'$(x)'", path: 'ROOT/s/src/c.md' }],
    ['grep', { pattern: '(' }],
    ['grep', { pattern: 'x', path: 'missing' }],
  ])
  expect(text).toMatch(/s\/out\/b\.ts[^]*rejected by ripgrep[^]*needle "x"[^]*not valid UTF-8[^]*No such file/)
})

test('read_image gives the same picture, and refuses a false one alike', async () => {
  await rig.agent.evaluate(({ ctx }) => {
    const llm = ctx.get('llm')[Symbol.for('cordis.original')]
    const resolve = llm.resolveModelInfo.bind(llm)
    llm.resolveModelInfo = async (...args) => ({ ...(await resolve(...args)), inputModalities: ['text', 'image'] })
  })
  const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
  const text = await expectSame([
    put('pixel.png', Buffer.from(pixel, 'base64')),
    put('huge.png', Buffer.alloc(64 * 1024 * 1024)),
    put('false.png', 'text'),
    ...['pixel.png', 'huge.png', 'false.png'].map((file_path) => ['read_image', { file_path }]),
  ])
  expect(text).toMatch(/1x1[^]*exceeds the \d+-byte limit[^]*Error/)
})
