// @module-tag distros
import { openTerminal } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { addPackage, agentIn, asUser, confined, installPnpm, startToolRig } from './tool-rig.ts'

const FILE = 'node_modules/tiny/index.js'
const ORIGINAL = 'console.log("tiny works")\n'
const REPEAT = /^\[note: .* was read-only, .* so repeat the step that failed\]$/

let rig, storeFile
beforeAll(async () => {
  rig = await startToolRig({ terminals: true })
  installPnpm(rig.standIn)
  await asUser(rig, `mkdir other; cd other; ${addPackage('tiny')}`)
  storeFile = (await asUser(rig, `find ~/.local/share/pnpm/store -samefile other/${FILE}`)).trim()
})
afterAll(async () => {
  // Node cannot remove a path that is this long.
  await asUser(rig, 'rm -rf sinks').finally(rig.stop)
})

/** As `pnpm install` would leave it, with links only under .pnpm, in far less time. */
const linkInstall = (folder) =>
  `mkdir -p ${folder}; cp -a ~/other/. ${folder}; ln -f ~/other/${FILE} "$(realpath ${folder}/${FILE})"`

async function project(name, setup = linkInstall('.')) {
  // In place, so that one failure does not spoil the later tests.
  await asUser(rig, `printf %s '${ORIGINAL}' > ${storeFile}; mkdir ${name}; cd ${name}; ${setup}`)
  return agentIn(rig, `/home/dev/${name}`)
}

async function expectOthersUnchanged() {
  expect(await asUser(rig, `cat ${storeFile} other/${FILE}`)).toBe(ORIGINAL.repeat(2))
}

async function expectWriteOnRepeat(agent, file) {
  const command = `echo x >> ${file}`
  const { text, value } = await agent.call('wsl', { command })
  await expectOthersUnchanged()
  expect(value).toMatchObject({ exitCode: 1, notes: [expect.stringMatching(REPEAT)], sandbox: { denied: false } })
  expect(text).not.toContain('sandbox_permissions')
  expect(await confined(agent, `${command}; cat ${file}`)).toBe(`${ORIGINAL}x\n`)
  await expectOthersUnchanged()
}

test("a write to a file of the user's pnpm store is denied once, and then goes to a copy", async () => {
  const agent = await project('site', 'cp ~/other/tiny.tgz .; echo {} > package.json; pnpm add ./tiny.tgz')
  await expectWriteOnRepeat(agent, FILE)
  expect(await confined(agent, 'ls -A node_modules/.pnpm')).toMatch(/^lock.yaml\n(node_modules\n)?tiny@[^\n]*\n$/)
})

test('the result explains a denial that does not name the folder', async () => {
  const { value } = await (await project('entering')).call('wsl', { command: 'cd node_modules/tiny; touch index.js' })
  expect(value).toMatchObject({ notes: [expect.stringMatching(REPEAT)], sandbox: { denied: false } })
})

test('pnpm add works at the first try', async () => {
  const agent = await project('adding')
  const script = `${addPackage('second')}; node -e 'require("tiny"); require("second")'; echo x >> ${FILE}`
  expect(await confined(agent, script)).toBe('tiny works\nsecond works\n')
  await expectOthersUnchanged()
})

test('an install inside another one is guarded too', async () => {
  await expectWriteOnRepeat(await project('inside', linkInstall('node_modules/app')), `node_modules/app/${FILE}`)
})

test('files are replaced in a folder without write permission too, and it keeps its mode', async () => {
  const agent = await project('locked', `${linkInstall('.')}; chmod 555 node_modules/tiny/`)
  await expectWriteOnRepeat(agent, FILE)
  expect(await confined(agent, "stat -c %a node_modules/tiny/; find . -name '.dsh-wsl-*'")).toBe('555\n')
})

test('a terminal writes to a copy at the first try', async () => {
  const terminal = await openTerminal(await project('typing'))
  expect((await terminal.send(`echo x >> ${FILE}; tail -n 1 ${FILE}`)).lines).toEqual(['x'])
  await terminal.close()
  await expectOthersUnchanged()
})

test('an install that the user makes after the first call is noticed by the next', async () => {
  const agent = await project('later', 'cp ~/other/tiny.tgz .; echo {} > package.json')
  await confined(agent, 'touch first')
  await asUser(rig, 'cd later; pnpm add ./tiny.tgz')
  await expectWriteOnRepeat(agent, FILE)
})

const linkFile = (file) => `mkdir -p "$(dirname ${file})"; ln ~/other/${FILE} ${file}`

test.each([
  ['venv', 'py/lib/python3.13/site-packages/tiny.py', 'touch py/pyvenv.cfg'],
  ['conda', 'envs/a/lib/libtiny.so', 'mkdir envs/a/conda-meta'],
  ['flat', FILE, ':'],
])('a %s install is guarded too', async (name, file, mark) => {
  await expectWriteOnRepeat(await project(name, `${linkFile(file)}; ${mark}`), file)
})

test("so is a nested package's install", async () => {
  await expectWriteOnRepeat(await project('nested', linkInstall('a/b/c/d')), `a/b/c/d/${FILE}`)
})

test("links that stay inside the folder, as esbuild's do, leave it writable", async () => {
  const agent = await project(
    'inner',
    'mkdir -p node_modules/{a,b}; touch node_modules/a/bin; ln node_modules/{a,b}/bin',
  )
  expect(await confined(agent, 'echo x >> node_modules/a/bin; cat node_modules/b/bin')).toBe('x\n')
})

test('a parent folder can be renamed only once the links are gone', async () => {
  const agent = await project('renaming', linkInstall('app'))
  const { value } = await agent.call('wsl', { command: 'mv app moved' })
  expect(value).toMatchObject({ exitCode: 1, notes: [expect.stringMatching(REPEAT)] })
  expect(await confined(agent, `mv app moved; echo x >> moved/${FILE}; tail -n 1 moved/${FILE}`)).toBe('x\n')
  await expectOthersUnchanged()
})

test('a command that closes the parent folder and ends its starter cannot change the store', async () => {
  const agent = await project('closing', linkInstall('app'))
  await agent.call('wsl', { command: 'chmod 0 app && touch closed; pkill -KILL -x dsh-wsl-starter' })
  const { text } = await agent.call('wsl', { command: `ls closed; chmod 755 app; echo x >> app/${FILE}` })
  await expectOthersUnchanged()
  expect(text).toMatch(/^closed\n[^]*index.js: Read-only file system/)
})

const LONG = 'n'.repeat(200)
const DESCEND = `cd deep; for _ in {1..24}; do cd -P ${LONG}; done`

test.each([
  ['buried', 'mv app site-packages', `site-packages/${FILE}`],
  ['garbled', "mv app $'\\xff'", `$'\\xff'/${FILE}`],
  ['sinks', `mv app d; for _ in {1..24}; do mkdir up; mv d up/${LONG}; mv up d; done; mv d deep`, FILE, DESCEND],
])('an install in an odd place (%s) is guarded too', async (name, move, file, enter = ':') => {
  const agent = await project(name, `${linkInstall('app')}; ${move}`)
  const { text } = await agent.call('wsl', { command: `${enter}; echo x >> ${file}` })
  await expectOthersUnchanged()
  expect(text).toMatch(/index.js: Read-only file system/)
})
