// @module-tag real-wsl
// @module-tag bubblewrap
import { existsSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { describeEachUser } from './sandbox-helpers.ts'

const READ_ONLY = /^\[stderr\]\ntouch: .*Read-only file system/i

describeEachUser('with %s as the default user', (defaultUser, home) => {
  let rig
  beforeAll(async () => {
    const distros = ['Ubuntu', 'Debian'].map((name) => ({ name, defaultUser }))
    rig = await startRig({ mode: 'workspace-write', terminals: true, wsl: { distros } })
  })
  afterAll(() => rig.stop())
  beforeEach(async () => {
    await rig.host.answerApprovals('rejected')
    await rig.host.approvals()
  })

  const exists = (path, distro) => existsSync(rig.standIn.hostPath(path, distro))
  const agentIn = (workspace, mode) => rig.host.agent({ workspace, mode })
  const wsl = (agent, command, args) => agent.call('wsl', { command, ...args })
  const unc = (path) => `\\\\wsl.localhost\\Ubuntu${path.replaceAll('/', '\\')}`

  test('read-only cannot write the workspace either, and has a lasting /tmp of its own', async () => {
    const reader = await agentIn('C:\\code\\app', 'read-only')
    expect((await wsl(reader, 'touch /tmp/scratch && touch denied')).text).toMatch(
      /\n\[sandbox: file access denied under read-only mode\]\n\[sandbox: .* with sandbox_permissions: "workspace-write" .*\]\n\[exit code: 1\]$/,
    )
    expect(exists('C:\\code\\app\\denied')).toBe(false)
    expect((await wsl(reader, 'ls -A /tmp')).text).toBe('scratch\n')
    for (const other of [rig.agent, await agentIn('D:\\data', 'read-only')]) {
      expect((await wsl(other, 'ls -A /tmp')).text).toBe('(no output)')
    }
    expect(exists('/tmp/scratch')).toBe(false)
  })

  test('workdir never moves the writable bind', async () => {
    for (const workdir of ['D:\\data', '~', unc(home), '/'])
      expect((await rig.wsl('touch moved', { workdir })).text).toMatch(READ_ONLY)
    expect([exists('D:\\data\\moved'), exists(`${home}/moved`)]).toEqual([false, false])
  })

  test(
    'a workspace in one distro is not writable in another, and a drive is in both',
    { tags: ['posix-host'] },
    async () => {
      for (const distro of ['Ubuntu', 'Debian']) await rig.standIn.run('mkdir ~/api', { distro })
      for (const [name, workspace] of [
        ['unc', unc(`${home}/api`)],
        ['posix', `${home}/api`],
      ]) {
        const agent = await agentIn(workspace)
        await wsl(agent, `touch ${name}`, { workdir: '~/api' })
        for (const inDebian of [
          { workdir: '~/api', distro: 'Debian' },
          { workdir: unc(`${home}/api`).replace('Ubuntu', 'Debian') },
        ])
          expect((await wsl(agent, `touch ${name}`, inDebian)).text).toMatch(READ_ONLY)
        expect([exists(`${home}/api/${name}`), exists(`${home}/api/${name}`, 'Debian')]).toEqual([true, false])
      }
      await rig.wsl('touch from-debian', { distro: 'Debian' })
      expect(exists('C:\\code\\app\\from-debian')).toBe(true)
    },
  )

  test(
    'a workspace that would undo the sandbox is not confined, and so needs approval',
    { tags: ['posix-host'] },
    async () => {
      symlinkSync(home, rig.standIn.hostPath('D:\\data\\to-home'))
      const workspaces = [unc(home), unc('/'), unc('/usr'), unc('/etc/profile.d'), unc('/mnt'), 'D:\\data\\to-home']
      for (const workspace of [...workspaces, `${rig.standIn.root}/host`, rig.host.tmp]) {
        const agent = await agentIn(workspace)
        expect((await wsl(agent, `touch ${home}/undone`)).text).toMatch(
          /did not run[^]*would undo the sandbox.*project's own/,
        )
        await expect(openTerminal(agent)).rejects.toThrow(/would undo the sandbox/)
      }
      expect(exists(`${home}/undone`)).toBe(false)
      expect((await wsl(await agentIn(unc(home), 'read-only'), 'echo fine')).text).toBe('fine\n')
    },
  )

  test('agents with different modes and workspaces run at once', async () => {
    const agents = [rig.agent, await agentIn('D:\\data'), await agentIn('D:\\data', 'read-only')]
    const attempt = (agent, name) =>
      wsl(agent, `for d in /mnt/c/code/app /mnt/d/data; do touch $d/${name} 2>/dev/null; done; touch /tmp/${name}`)
    for (let round = 0; round < 4; round++) await Promise.all(agents.map((agent, n) => attempt(agent, `by-${n}`)))
    const written = (folder) => [0, 1, 2].filter((n) => exists(`${folder}\\by-${n}`))
    expect([written('C:\\code\\app'), written('D:\\data')]).toEqual([[0], [1]])
    expect((await rig.wsl('ls /tmp/by-*; ls ~/.cache/dsh-wsl | wc -l')).text).toBe('/tmp/by-0\n1\n')
  })

  test('a mode that narrows counts from the next call', async () => {
    const agent = await agentIn('C:\\code\\app')
    const written = []
    for (const mode of ['danger-full-access', 'workspace-write', 'read-only']) {
      await agent.setMode(mode)
      for (let call = 0; call < 2; call++) await wsl(agent, `touch ${mode} ~/${mode}`)
      written.push([exists(`C:\\code\\app\\${mode}`), exists(`${home}/${mode}`)])
    }
    expect(written).toEqual([
      [true, true],
      [true, false],
      [false, false],
    ])
  })

  test(
    'a workspace that is replaced between calls is followed, and the old one is let go',
    { tags: ['posix-host'] },
    async () => {
      const folder = rig.standIn.mkdir('D:\\swap')
      const agent = await agentIn('D:\\swap')
      const spareIsReady = () => wsl(agent, 'true').then(() => new Promise((resolve) => setTimeout(resolve, 300)))
      await spareIsReady()
      renameSync(folder, `${folder}-old`)
      rig.standIn.mkdir('D:\\swap')
      await wsl(agent, 'touch new /mnt/d/swap-old/old')
      expect([exists('D:\\swap\\new'), exists('D:\\swap-old\\old')]).toEqual([true, false])
    },
  )

  test('a workspace that comes to lead to the home through a link is not bound', { tags: ['posix-host'] }, async () => {
    const workspace = `D:\\outer${home.replaceAll('/', '\\')}`
    rig.standIn.mkdir(workspace)
    const agent = await agentIn(workspace)
    await wsl(agent, 'true')
    const outer = rig.standIn.hostPath('D:\\outer')
    rmSync(outer, { recursive: true })
    symlinkSync('../..', outer)
    expect((await wsl(agent, `touch ${home}/swapped`)).text).toMatch(/would undo the sandbox/)
    expect(exists(`${home}/swapped`)).toBe(false)
  })

  test("a link that another agent puts in a workspace's place is not followed", async () => {
    rig.standIn.mkdir('C:\\code\\app\\inner')
    const inner = await agentIn('C:\\code\\app\\inner')
    await wsl(inner, 'true')
    await rig.wsl('rmdir inner && ln -s /mnt/d/data inner')
    expect((await wsl(inner, 'touch lured')).text).toMatch(/did not run[^]*now resolves to \/mnt\/d\/data/)
    expect(exists('D:\\data\\lured')).toBe(false)
  })

  test('a workspace that was missing is writable as soon as it is there', async () => {
    const agent = await agentIn('D:\\data\\late')
    expect((await wsl(agent, 'touch made')).text).toMatch(/^Error: Cannot enter/)
    rig.standIn.mkdir('D:\\data\\late')
    expect((await wsl(agent, 'touch made')).text).toBe('(no output)')
  })

  test('sandbox_permissions takes one approval, and widens that one call', async () => {
    const reader = await agentIn('C:\\code\\app', 'read-only')
    const widened = (mode, name) =>
      wsl(reader, `touch ${name} ~/${name}`, { sandbox_permissions: mode, justification: 'To "test".' })
    expect((await widened('danger-full-access', 'refused')).isError).toBe(true)
    await rig.host.answerApprovals('allowed-once')
    await widened('workspace-write', 'half')
    await widened('danger-full-access', 'full')
    await wsl(reader, 'touch after ~/after')
    const written = (name) => [exists(`C:\\code\\app\\${name}`), exists(`${home}/${name}`)]
    expect(['refused', 'half', 'full', 'after'].map(written).join(' ')).toBe(
      'false,false true,false true,true false,false',
    )
    expect((await rig.host.approvals()).map(({ reason }) => reason)).toEqual([
      expect.stringContaining('unconfined'),
      expect.stringMatching(/confined to workspace-write.*The agent says "To \\"test\\"\."/),
      expect.stringContaining('unconfined'),
    ])
    expect((await wsl(reader, 'true', { sandbox_permissions: 'workspace-write' })).text).toMatch(
      /needs a justification/,
    )
  })

  test('asking for the present mode or user just runs, confined', async () => {
    const { value } = await rig.wsl('touch ~/same', { sandbox_permissions: 'workspace-write', user: defaultUser })
    expect(value.sandbox).toMatchObject({ mode: 'workspace-write', denied: true })
    expect(await rig.host.approvals()).toEqual([])
  })

  test('another user takes one approval, unless the mode is full access', { tags: ['stand-in'] }, async () => {
    const user = defaultUser === 'root' ? 'dev' : 'root'
    expect((await rig.wsl('id -un', { user })).isError).toBe(true)
    expect(rig.standIn.launches().filter(({ args }) => args.includes('-u'))).toEqual([])
    await rig.host.answerApprovals('allowed-once')
    await rig.host.approvals()
    expect((await rig.wsl('touch free && id -un', { user, workdir: '~' })).text).toBe(`${user}\n`)
    expect((await wsl(await agentIn('C:\\code\\app', 'danger-full-access'), 'id -un', { user })).text).toBe(`${user}\n`)
    expect((await rig.host.approvals()).map(({ reason }) => reason)).toEqual([
      expect.stringContaining(`as ${user}, in "~${user}/". It is unconfined`),
    ])
    expect((await rig.wsl('true', { user: 'root --exec x' })).text).toMatch(/not a Linux user name/)
  })
})
