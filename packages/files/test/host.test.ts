// @module-tag both-hosts
// How the plugin sits in the host: what it leaves alone, and what happens when WSL or the plugin goes away.
import { writeFileSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'
import { doctorReport, patiently } from '../../tool-wsl/test/helpers.ts'
import { APP, callProvider, SAVED, startProject, toolsOf, unc } from './helpers.ts'

const ownMethods = (agent) =>
  agent.evaluate(({ ctx }) =>
    ['fs', 'subprocess'].flatMap((name) => {
      const service = ctx.get(name)[Symbol.for('cordis.original')]
      return Object.getOwnPropertyNames(service).filter((key) => key in Object.getPrototypeOf(service))
    }),
  )

test("the host's own paths never reach WSL", async () => {
  await using rig = await startRig({ mode: 'workspace-write' })
  const tools = toolsOf(await rig.host.agent({ workspace: rig.standIn.mkdir('/srv/native') }))
  expect(await tools.write('a', 'one')).toMatch(SAVED)
  expect(await tools.edit(rig.standIn.hostPath('/srv/native/a'), 'one', 'two')).toMatch(SAVED)
  expect(await tools.text('grep', { pattern: 'two' })).toContain('two')
  expect(rig.workerLaunches()).toBe(0)
})

test('it works alone, and unloading restores the host and leaves nothing', async () => {
  await using rig = await startProject({ install: ['@dsh-wsl/files'] })
  expect(await rig.write('a', 'needle')).toMatch(SAVED)
  expect(await rig.text('glob', { pattern: 'a' })).toMatch(/^a/)
  expect(await ownMethods(rig.agent)).toEqual(expect.arrayContaining(['resolve', 'spawn']))

  await rig.host.setRowEnabled('dsh-wsl-files', false)
  expect(await ownMethods(rig.agent)).toEqual([])
  expect(await rig.read('a')).toMatch(/not found/)
  await expect.poll(() => rig.standIn.processes(), patiently).toEqual([])

  await rig.host.setRowEnabled('dsh-wsl-files', true)
  expect(await rig.edit(`${APP}/a`, 'needle', 'again')).toMatch(SAVED)
})

test("another plugin's method in front of ours survives the unloading", async () => {
  await using rig = await startProject()
  await rig.agent.evaluate(({ ctx }) => {
    const fs = ctx.get('fs')[Symbol.for('cordis.original')]
    const { resolve } = fs
    fs.resolve = async (...args) => ({ ...(await resolve.apply(fs, args)), displayPath: 'theirs' })
  })
  await rig.host.setRowEnabled('dsh-wsl-files', false)
  const target = await callProvider(rig.agent, 'resolve', 'a', { cwd: `//wsl.localhost/Ubuntu${APP}` })
  expect(target).toEqual({ displayPath: 'theirs', targetKey: `/wsl.localhost/Ubuntu${APP}/a` })
})

test('a provider that is not as expected is left alone, and /wsl says so', async () => {
  await using rig = await startProject()
  expect(await doctorReport(rig.agent)).toMatch(/✓ File tools/)
  await rig.host.setRowEnabled('dsh-wsl-files', false)
  await rig.agent.evaluate(({ ctx }) => delete ctx.get('fs')[Symbol.for('cordis.original')].internals)
  await rig.host.setRowEnabled('dsh-wsl-files', true)
  expect(await ownMethods(rig.agent)).toEqual([])
  expect(await doctorReport(rig.agent)).toMatch(/✗ File tools: .*not the standard local one/)
})

test("a preset's own provider is served too, under the session's mode", async () => {
  await using rig = await startProject()
  const outcomes = await rig.agent.evaluate(
    async ({ ctx, call }, paths) => {
      const Local = Object.getPrototypeOf(ctx.get('fs')[Symbol.for('cordis.original')].constructor)
      const isolated = ctx.isolate('fs')
      await isolated.plugin(Local, {})
      const fs = isolated.get('fs')
      const results = []
      ctx.on('tools/execute', async (_, next) => {
        for (const path of paths) {
          results.push(
            await fs.writeText(await fs.resolve(path), 'x').then(
              ({ operation }) => operation,
              ({ code }) => code,
            ),
          )
        }
        return next()
      })
      await call('job_list', {})
      return results
    },
    [`${APP}/a`, '/home/dev/a'],
  )
  expect(outcomes).toEqual(['create', 'FS_PERMISSION_DENIED'])
})

test.each([
  ['absent', { installed: 'stub' }, /not installed/],
  ['failing', { failure: { code: 'E_UNEXPECTED' } }, /Could not start Ubuntu/],
  ['stuck', { hang: 'launches' }, /aborted/],
])('with WSL %s, a read falls back to the share and a write does not', async (_, wsl, cause) => {
  await using rig = await startProject({ wsl })
  // To a host on Linux, a share's path is the name of one file in its directory.
  const share = `${await rig.agent.evaluate(() => process.cwd())}/${unc(`${APP}/a`)}`
  writeFileSync(share, 'over the share')
  expect(await rig.read('a')).toBe('over the share')
  const signal = AbortSignal.timeout(2000)
  expect((await rig.agent.call('write', { file_path: 'a', content: 'x' }, { signal })).text).toMatch(cause)
  expect(await rig.read('a')).toBe('over the share')
})

test('a read is one round trip, and file calls leave the prepared shell of `wsl` alone', async () => {
  await using rig = await startProject()
  rig.put('small', 'x')
  rig.put('large', 'x\n'.repeat(500_000))
  const supervisor = async () => (await rig.wsl('ps -o ppid= -p $PPID')).text
  await rig.read('small')
  const requests = await rig.agent.evaluate(async ({ call }) => {
    const { Socket } = process.getBuiltinModule('node:net')
    const write = Reflect.get(Socket.prototype, 'write')
    const sent = []
    Socket.prototype.write = function (bytes, ...rest) {
      sent.push(...(/\nasked=\d+\n(\w+)/.exec(String(bytes))?.slice(1) ?? []))
      return write.call(this, bytes, ...rest)
    }
    for (const file_path of ['small', 'large', 'missing']) await call('read', { file_path })
    Socket.prototype.write = write
    return sent
  })
  expect(requests).toEqual(['look', 'look', 'look'])

  const first = await supervisor()
  await rig.write('new', 'x')
  await rig.text('grep', { pattern: 'x', path: 'new' })
  expect((await rig.wsl(`ps -o comm= -p ${first}`)).text).toBe('dsh-wsl-starter\n')
})

test('the warm-up starts workers for a workspace in a distro, which the first calls then use', async () => {
  await using rig = await startProject({ warmUp: true, install: ['@dsh-wsl/files'] })
  const starters = () => rig.running('bash --norc').length
  await expect.poll(starters, patiently).toBeGreaterThan(0)
  expect(await rig.write('a', 'x')).toMatch(SAVED)
})
