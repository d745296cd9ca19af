// @module-tag distros
// @module-tag real-wsl
// @module-tag bubblewrap
import { existsSync } from 'node:fs'
import { openTerminal } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { startGrantRig } from './grant-rig.ts'
import { addToRc, doctorReport, patiently, readJob, reloadTool, startJob } from './helpers.ts'
import { unc } from './sandbox-helpers.ts'

const READ_ONLY = /Read-only file system/

describe('a grant of a folder', () => {
  let rig
  beforeAll(async () => {
    rig = await startGrantRig({ terminals: true })
    addToRc(rig.standIn, 'PATH=$(echo ~/tools/bin):$PATH')
  })
  beforeEach(async () => {
    await rig.host.answerApprovals('allowed-once')
    await rig.prompts()
  })
  afterAll(() => rig.stop())
  const exists = (path) => existsSync(rig.standIn.hostPath(path))

  test('takes one approval, which shows the real path and first says how long it lasts', async () => {
    await rig.sh('mkdir real; ln -s real linked')
    const agent = await rig.agentIn()
    expect(await agent.run('echo one > ~/real/a; touch ~/beside', ['~/linked'])).toMatch(/beside.*Read-only/)
    expect(await agent.run('echo two >> ~/real/a; cat ~/real/a')).toBe('one\ntwo\n')
    expect(await agent.run('echo again', ['"/home/dev/real/"', '../real/below', '.'])).toBe('again\n')
    const [prompt, ...others] = await rig.prompts()
    expect(prompt).toMatch(
      /^This lasts until DSH restarts or you type \/wsl revoke\. .*the folder "\/home\/dev\/real"\..* confined to workspace-write.*"A test needs it\."/,
    )
    expect(others).toEqual([])
  })

  test("reaches the workspace's other agents, new terminals and file tools, and nothing else", async () => {
    const agent = await rig.agentIn()
    const earlier = await startJob(agent, 'echo $$ > pid; exec sleep 481')
    await agent.run('true', ['~/reach/new'])
    const second = await rig.agentIn(agent.folder)
    expect(await second.run('touch ~/reach/new/agent && kill -0 $(cat pid) && echo same sandbox')).toBe(
      'same sandbox\n',
    )
    await (await openTerminal(second)).send('touch ~/reach/new/terminal')
    await second.call('write', { file_path: '~/reach/new/tool', content: '' })
    expect(await rig.sh('ls reach/new')).toBe('agent\nterminal\ntool\n')

    expect(await (await rig.agentIn()).run('touch ~/reach/new/x')).toMatch(READ_ONLY)
    expect(await (await rig.agentIn(agent.folder, 'read-only')).run('touch ~/reach/new/x')).toMatch(READ_ONLY)
    expect((await agent.call('write', { file_path: '~/reach/x', content: '' })).text).toMatch(/access denied/)
    await agent.call('job_kill', { job_id: earlier })
  })

  test('is listed by /wsl and outlasts a reload. /wsl revoke ends it, and what holds it', async () => {
    const agent = await rig.agentIn()
    await agent.run('true', ['~/revoked'])
    await reloadTool(rig)
    expect(await doctorReport(agent)).toMatch(
      /✓ Granted: in Ubuntu, to write anywhere in the folder "\/home\/dev\/revoked"/,
    )
    const other = await rig.agentIn()
    await other.run('true', ['~/kept'])
    const job = await startJob(agent, 'touch ~/revoked/a && exec sleep 482')
    await startJob(other, 'exec sleep 483')
    await (await openTerminal(agent)).send('sleep 484 &')
    await expect.poll(() => [482, 483, 484].flatMap((n) => rig.running(`sleep ${n}`)), patiently).toHaveLength(3)

    expect(await doctorReport(agent, '/wsl  Revoke ')).toMatch(/^Revoked: \/home\/dev\/revoked\./)
    expect([482, 483, 484].map((n) => rig.running(`sleep ${n}`).length)).toEqual([0, 1, 0])
    expect(await readJob(agent, job, { wait: true })).toContain('the user revoked')
    expect(await agent.run('touch ~/revoked/b')).toMatch(READ_ONLY)
    expect((await agent.call('write', { file_path: '~/revoked/b', content: '' })).text).toMatch(/access denied/)
    expect(await other.run('touch ~/kept/a; echo $?')).toBe('0\n')
    expect(await doctorReport(agent)).not.toContain('Granted')
    expect(await doctorReport(agent, '/wsl revoke')).toMatch(/no grant to revoke/)
    expect(await doctorReport(agent, '/wsl revok')).toMatch(/^Type \/wsl/)
  })

  test('is no part of what a read-only session gets for one call', async () => {
    const agent = await rig.agentIn()
    await agent.run('true', ['~/not-escalated'])
    expect((await rig.prompts())[0]).toContain('make and write anywhere')
    const readOnly = await rig.agentIn(agent.folder, 'read-only')
    const wider = { sandbox_permissions: 'workspace-write', justification: 'A test needs it.' }
    expect(await readOnly.run('touch own ~/not-escalated/x', undefined, wider)).toMatch(/not-escalated.*Read-only/)
    expect((await readOnly.call('write', { file_path: '~/not-escalated/x', content: '', ...wider })).text).toMatch(
      /access denied/,
    )
    expect(await agent.run('touch ~/not-escalated/x; ls')).toBe('own\n')
  })

  test('is revoked by any path to the workspace', async () => {
    const agent = await rig.agentIn()
    await agent.run('true', ['~/by-link'])
    await rig.sh(`ln -s ${agent.folder} alias`)
    const other = await rig.host.agent({ workspace: unc('/home/dev/alias') })
    expect(await doctorReport(other, '/wsl revoke')).toMatch(/^Revoked/)
    expect(await agent.run('touch ~/by-link/x')).toMatch(READ_ONLY)
  })

  test('that is rejected runs nothing and makes nothing', async () => {
    await rig.host.answerApprovals('rejected')
    const agent = await rig.agentIn()
    expect(await agent.run('touch ran', ['~/rejected'])).toMatch(/did not run: approval was refused/)
    expect([exists(`${agent.folder}/ran`), exists('/home/dev/rejected')]).toEqual([false, false])
    expect(await doctorReport(agent)).not.toContain('Granted')
  })

  test.each([
    [['ssh'], /"ssh" cannot be allowed\. An entry of `allow` is git, ssh-agent, gpg-agent, docker, or the path/],
    [['~/fine', ''], /"" cannot be allowed/],
    [['/a\0b'], /NUL/],
    [Array(9).fill('git'), /more than 8/],
    [['~'], /\/home\/dev overlaps \/home\/dev, and writing there would undo the sandbox/],
    [['/'], /overlaps/],
    [['/usr/local/bin'], /overlaps/],
    [['/tmp/below'], /real \/tmp, which the sandbox replaces/],
    [['~/pg/.s.PGSQL.5432'], /no socket at .*start its server/],
    [['~/.cache/dsh-wsl/programs'], /overlaps/],
    [['C:\\Windows\\System32'], /PATH|overlaps/],
    [['~/.bashrc.d'], /which the login shell runs/],
    [['~/tools'], /holds \/home\/dev\/tools\/bin, which is on the PATH/],
    [['~/.gitconfig'], /neither a folder nor a socket/],
    [['\\\\wsl$\\Debian\\srv'], /not in Ubuntu/],
    [['git'], /in no git repository/],
    [['docker'], /no socket of docker.*start Docker/],
  ])('%j is an error before any prompt', async (allow, error) => {
    const agent = await rig.agentIn('/home/dev/refused')
    expect(await agent.run('touch ran', allow)).toMatch(error)
    expect([await rig.prompts(), exists('/home/dev/refused/ran')]).toEqual([[], false])
  })

  test('needs a justification, and workspace-write', async () => {
    expect(await (await rig.agentIn()).run('true', ['~/why'], { justification: ' ' })).toMatch(
      /allow needs a justification/,
    )
    expect(await (await rig.agentIn(undefined, 'read-only')).run('true', ['~/why'])).toMatch(
      /`allow` does not work in read-only mode/,
    )
    expect(await (await rig.agentIn(undefined, 'danger-full-access')).run('echo ran', ['~/why'])).toBe('ran\n')
    expect(await rig.prompts()).toEqual([])
  })

  test('gains nothing by being swapped for a link after the approval', async () => {
    await rig.sh('mkdir -p outer/given victim')
    const agent = await rig.agentIn()
    await agent.run('true', ['~/outer/given'])
    await agent.call('write', { file_path: '~/outer/given/a', content: '' })
    await (await rig.agentIn('/home/dev/outer')).run('mv given moved; ln -s ~/victim given')
    expect(await agent.run('touch ~/outer/given/x')).toMatch(READ_ONLY)
    expect(await agent.run('touch ~/outer/given/x', ['~/outer/given'])).toMatch(
      /now resolves to \/home\/dev\/victim instead/,
    )
    expect((await agent.call('write', { file_path: '~/outer/given/x', content: '' })).text).toMatch(/access denied/)
    expect(await rig.sh('ls victim')).toBe('')
    expect(await doctorReport(agent)).toMatch(
      /✗ Not granted: \/home\/dev\/outer\/given now resolves to \/home\/dev\/victim/,
    )
  })

  test('or while the user decides', { tags: ['posix-host'] }, async () => {
    await rig.sh('mkdir slow slow-victim')
    const agent = await rig.agentIn()
    const text = await agent.evaluate(async ({ ctx, call }, home) => {
      const fs = process.getBuiltinModule('node:fs')
      const swap = (_, next) => {
        fs.rmdirSync(`${home}/slow`)
        fs.symlinkSync('slow-victim', `${home}/slow`)
        return next()
      }
      const remove = ctx.on('approval/request', swap, { prepend: true })
      return (
        await call('wsl', { command: 'touch ~/slow/x', allow: ['~/slow'], justification: 'Why not.' }).finally(remove)
      ).text
    }, rig.standIn.hostPath('/home/dev'))
    expect(text).toMatch(/Nothing was allowed: \/home\/dev\/slow now resolves to/)
    expect(await rig.sh('ls slow-victim')).toBe('')
  })

  test("still protects a package store's hard links in it", async () => {
    await rig.sh('mkdir -p lib/node_modules/x; echo old > stored; ln stored lib/node_modules/x/index.js')
    await (await rig.agentIn()).run('echo new >> ~/lib/node_modules/x/index.js', ['~/lib'])
    expect(await rig.sh('cat stored')).toBe('old\n')
  })
})

test('the setting grants with no prompt, and /wsl names an entry that is refused', async () => {
  const allow = ['~/data', 'GIT', 'docker', '~/missing', '~/late.sock', '~/tools', '/etc']
  await using rig = await startGrantRig({ config: { 'dsh-wsl-tool': { allow } }, terminals: true })
  await rig.sh('mkdir -p data tools/bin')
  addToRc(rig.standIn, 'PATH=$(echo ~/tools/bin):$PATH')
  const agent = await rig.agentIn()
  expect(await agent.run('for folder in ~/data ~/tools /etc; do test -w $folder; echo $?; done')).toBe('0\n1\n1\n')
  await (await openTerminal(agent)).send('touch ~/data/terminal')
  await agent.call('write', { file_path: '~/data/tool', content: '' })
  expect([await rig.sh('ls data'), await rig.prompts()]).toEqual(['terminal\ntool\n', []])
  const report = await doctorReport(agent)
  expect(report).toMatch(/✓ Granted: by a setting, to write anywhere in the folder "\/home\/dev\/data"/)
  expect(report).toMatch(/✗ Not granted: \/home\/dev\/tools holds .* on the PATH[^]*✗ Not granted: \/etc overlaps/)
  expect(report).not.toContain('missing')

  await rig.sh('mkdir missing; /srv/serve stream ~/late.sock')
  expect(await agent.run('touch ~/missing/x && /srv/connect ~/late.sock')).toBe('reached\n')
})

test('a bad entry in the setting is an error that lists the forms', async () => {
  await expect(startGrantRig({ config: { 'dsh-wsl-tool': { allow: ['./data'] } } })).rejects.toThrow(
    /expected git, ssh-agent/,
  )
})

describe("the host's additional writable roots", () => {
  let rig
  beforeAll(async () => void (rig = await startGrantRig()))
  afterAll(() => rig.stop())

  async function agentWith(roots, folder) {
    const agent = await rig.agentIn(folder)
    await agent.evaluate(({ ctx, agent }, additionalWritableRoots) => {
      const service = ctx.get('sandboxPolicy')[Symbol.for('cordis.original')]
      const resolve = service.resolve.bind(service)
      service.resolve = (request) => ({
        ...resolve(request),
        ...(request?.session === agent.session && { additionalWritableRoots }),
      })
    }, roots)
    return agent
  }

  test('are standing grants of their own session', async () => {
    rig.standIn.mkdir('D:\\data\\extra')
    const plain = await rig.agentIn()
    const wide = await agentWith(['D:\\data\\extra'], plain.folder)
    const probe = 'test -w /mnt/d/data/extra; echo $?'
    expect([await plain.run(probe), await wide.run(probe), await plain.run(probe)]).toEqual(['1\n', '0\n', '1\n'])
  })

  test('let git commit in a worktree, with no approval', async () => {
    await rig.sh('git init -q repo; cd repo; git commit -q --allow-empty -m first; git worktree add -q ../tree')
    const commit = 'touch a && git add a && git commit -qm second && git log --format=%s'
    expect(await (await rig.agentIn('/home/dev/tree')).run(commit)).toMatch(READ_ONLY)
    const agent = await agentWith([unc('/home/dev/repo/.git')], '/home/dev/tree')
    expect(await agent.run(commit)).toBe('second\nfirst\n')
    expect(await agent.run('touch ~/repo/beside')).toMatch(READ_ONLY)
    expect(await rig.prompts()).toEqual([])
  })

  test('give nothing through a link, which /wsl says', async () => {
    await rig.sh('mkdir -p aim/direct aim/below; ln -s aim/direct link; ln -s aim above')
    const agent = await agentWith([unc('/home/dev/link'), unc('/home/dev/above/below')])
    expect(await agent.run('for d in direct below; do test -w ~/aim/$d; echo $?; done')).toBe('1\n1\n')
    expect((await agent.call('write', { file_path: '~/link/a', content: '' })).text).toMatch(/access denied/)
    expect(await doctorReport(agent)).toMatch(/\/home\/dev\/link .*symbolic link/)
  })

  test('give no socket', async () => {
    await rig.sh('/srv/serve stream ~/root.sock')
    const agent = await agentWith([unc('/home/dev/root.sock')])
    expect(await agent.run('/srv/connect ~/root.sock')).toMatch(/^closed/)
    expect(await agent.run('/srv/connect ~/root.sock', ['~/root.sock'])).toBe('reached\n')
  })
})
