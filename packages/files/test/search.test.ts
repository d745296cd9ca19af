// @module-tag smoke
// @module-tag real-wsl
// @module-tag kernel
// @module-tag bubblewrap
import { afterAll, beforeAll, expect, test } from 'vitest'
import { patiently } from '../../tool-wsl/test/helpers.ts'
import { APP, startProject, unc } from './helpers.ts'

let rig
beforeAll(async () => {
  rig = await startProject({
    config: { 'tool-fs-search': { sampleOverCapGlobResults: false, rawOutputMaxBytes: 200_000 } },
  })
  rig.put('src/a.ts', 'needle\n')
})
afterAll(() => rig.stop())

const found = async (tool, args) => (await rig.agent.call(tool, args)).value
const searching = () => rig.standIn.processes().filter(({ argv }) => argv.includes('--regexp=waits'))

test('any spelling of a folder in the workspace gives relative results', async () => {
  for (const path of ['src', 'src\\', '~/app/src', `${APP}/src`, unc(`${APP}/src`), `"${APP}/src"`]) {
    expect((await found('glob', { pattern: 'src/*.ts', path })).paths, path).toEqual(['src/a.ts'])
  }
})

test('results outside the workspace are paths that `read` takes', { tags: ['stand-in'] }, async () => {
  const line = '"path":{"text":"/etc/x"} needle'
  rig.put('/home/dev/lib/q"uo:te\\d', line)
  const shown = `${unc('/home/dev/lib')}\\q"uo:te\uf05cd`
  expect((await found('glob', { pattern: '*', path: '../lib' })).paths).toEqual([shown])
  expect((await found('grep', { pattern: 'needle', path: '~/lib' })).matches).toEqual([
    { path: shown, lineNumber: 1, line },
  ])
  expect(await rig.read(shown)).toBe(line)
})

test("git's global ignore file counts", async () => {
  await rig.sh('mkdir -p .git ~/.config/git; echo "*.log" > ~/.config/git/ignore; echo needle > x.log')
  expect((await found('grep', { pattern: 'needle' })).matches.map(({ path }) => path)).toEqual(['src/a.ts'])
})

test('no confined command can see or replace ripgrep, and a removed one comes back', async () => {
  await found('glob', { pattern: '*' })
  const [program] = rig.namesIn('/home/dev/.cache/dsh-wsl/programs')
  const attempt = `cd ~/.cache/dsh-wsl; ls programs; mkdir -p programs && echo x > programs/${program}`
  expect((await rig.wsl(attempt)).text).toMatch(/No such file[^]*Read-only file system/)
  await rig.sh('rm -r ~/.cache/dsh-wsl/programs')
  expect((await found('grep', { pattern: 'needle', path: 'src' })).matches).toHaveLength(1)
  expect(rig.namesIn('/home/dev/.cache/dsh-wsl/programs')).toEqual([program])
})

test('a search runs in the sandbox, holds up no command, and ends when it is cancelled', async () => {
  await rig.sh('mkfifo ~/fifo')
  const cancel = new AbortController()
  const call = rig.agent.call('grep', { pattern: 'waits', path: '~/fifo' }, { signal: cancel.signal })
  await expect.poll(searching, patiently).toHaveLength(1)
  expect(searching()[0].argv[0]).toMatch(/^\/run\/dsh-wsl\/rg-/)
  expect((await rig.wsl('echo free')).text).toBe('free\n')
  cancel.abort()
  expect((await call).text).toMatch(/aborted/)
  expect(searching()).toEqual([])
})

test("too much output gets the host's refusal", async () => {
  rig.put('many/lines', 'plenty\n'.repeat(500_000))
  expect(await rig.text('grep', { pattern: 'plenty' })).toMatch(/more raw output[^]*narrow pattern/)
})

test('a name that is not UTF-8 spoils no search, and what only the real /tmp has is found', async () => {
  await rig.sh(`mkdir /tmp/real; echo needle > $'/tmp/real/caf\\xe9'`)
  const { matches } = await found('grep', { pattern: 'needle', path: '/tmp/real' })
  expect(matches.map(({ path }) => path)).toEqual([unc('/tmp/real/caf\ufffd')])
  expect(await rig.read(matches[0].path)).toMatch(/not UTF-8/)
})
