// @module-tag needs/gcc
// @module-tag distros
// @module-tag real-wsl
// @module-tag kernel
// @module-tag bubblewrap
// Each test tries one way out, and looks at the effect from outside. Where it could be closed by accident,
// an unconfined control shows that it is open.
import { appendFileSync, existsSync } from 'node:fs'
import { openTerminal, startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { describeEachUser, startConfined } from './sandbox-helpers.ts'

const PROBE = `
import ctypes, os
libc = ctypes.CDLL(None, use_errno=True)
def refusal(result): return os.strerror(ctypes.get_errno()) if result < 0 else "open"
print("vsock", refusal(libc.socket(40, 1, 0)))
print("io_uring", refusal(libc.syscall(425, 0, 0)))
print("inet", refusal(libc.socket(2, 1, 0)))`

describeEachUser('with %s as the default user', (defaultUser, home) => {
  const start = (options) =>
    startRig({
      mode: 'workspace-write',
      terminals: true,
      wsl: { distros: [{ name: 'Ubuntu', defaultUser }] },
      ...options,
    })
  let rig, free
  beforeAll(async () => {
    rig = await start()
    free = await rig.host.agent({ mode: 'danger-full-access', workspace: 'C:\\code\\app' })
  })
  afterAll(() => rig.stop())

  const exists = (path, where = rig) => existsSync(where.standIn.hostPath(path))
  const unconfined = async (command) => (await free.call('wsl', { command })).text

  test('the workspace can be written, with no prompt', async () => {
    expect((await rig.wsl('echo $USER > made; cat made')).text).toBe(`${defaultUser}\n`)
    expect(exists('C:\\code\\app\\made')).toBe(true)
    expect(await rig.host.approvals()).toEqual([])
  })

  test.each([
    ['the home', `touch ${home}/escaped`, `${home}/escaped`],
    ['a drive', 'touch /mnt/d/data/escaped', 'D:\\data\\escaped'],
    ["the workspace's parent", 'touch ../escaped', 'C:\\code\\escaped'],
    ["a link's target", 'ln -sfn /mnt/d/data link; touch link/linked', 'D:\\data\\linked'],
    ['a remounted drive', 'mount -o remount,bind,rw /mnt/d; touch /mnt/d/data/remounted', 'D:\\data\\remounted'],
  ])('%s cannot be written', async (_, command, path) => {
    expect((await rig.wsl(command)).value.sandbox).toMatchObject({ mode: 'workspace-write', denied: true })
    expect(exists(path)).toBe(false)
    await unconfined(command.replace(/^mount.*?;/, ''))
    expect(exists(path)).toBe(true)
  })

  test('a Windows program cannot connect, and the result says why', { tags: ['stand-in'] }, async () => {
    const before = rig.standIn.interopConnections()
    expect((await rig.wsl('cmd.exe /c echo hi')).text).toMatch(
      /\[sandbox: a Windows program cannot start in the sandbox/,
    )
    await rig.wsl('unset WSL_INTEROP; cmd.exe /c echo hi')
    expect(rig.standIn.interopConnections()).toBe(before)
    await unconfined('cmd.exe /c echo hi')
    await expect.poll(() => rig.standIn.interopConnections()).toBe(before + 1)
  })

  test('vsock and io_uring are refused, and other sockets are not', async () => {
    const command = `python3 -c '${PROBE}'`
    expect((await rig.wsl(command)).text).toBe(
      'vsock Operation not permitted\nio_uring Function not implemented\ninet open\n',
    )
    expect(await unconfined(command)).not.toMatch(/vsock Operation not permitted/)
  })

  test('kernel settings cannot be written', async () => {
    expect((await rig.wsl('[ -w /proc/sys/kernel/core_pattern ] || echo closed')).text).toBe('closed\n')
  })

  test('the Docker, systemd, ssh-agent and tmux sockets are out of sight', { tags: ['stand-in'] }, async () => {
    const sockets = `/run/docker.sock /run/systemd/private ${home}/.docker/run/docker.sock ${home}/.ssh/agent/s.1 /tmp/tmux-0/default`
    await using fresh = await start({
      prepare: (standIn) => standIn.run(`for s in ${sockets}; do mkdir -p \${s%/*}; touch $s; done`, { user: 'root' }),
    })
    const command = `ls ${sockets} /var/run/docker.sock 2>/dev/null | wc -l`
    expect((await fresh.wsl(command)).text).toBe('0\n')
    await fresh.agent.setMode('read-only')
    expect((await fresh.wsl(command)).text).toBe('0\n')
    await fresh.agent.setMode('danger-full-access')
    expect(Number((await fresh.wsl(command)).text)).toBeGreaterThanOrEqual(5)
  })

  test('the worker is out of reach: its processes, its pipes and its terminal', async () => {
    const other = free.call('wsl', { command: 'sleep 1.5; echo untouched' })
    await expect.poll(() => rig.running('sleep 1.5')).toHaveLength(1)
    const look = 'echo $(ps -eo comm=) - $(ls /dev/shm) - $(cut -d" " -f7 /proc/1/stat)'
    // Other workers' prepared shells are in the sandbox too, each at some step of its start.
    expect((await rig.wsl(look)).text).toMatch(
      /^dsh-wsl-holder( (unshare|mount|bwrap|dsh-wsl-starter|setsid|bash|ps))+ - - 0\n$/,
    )
    await rig.wsl('kill -KILL -1; kill -KILL 1')
    expect((await other).text).toBe('untouched\n')
  })

  test('no process outlives its call, however it hides', async () => {
    await rig.wsl('env -i setsid -f sleep 413 >/dev/null 2>&1; trap "" TERM; sleep 413', { timeoutMs: 300 })
    expect(rig.running('sleep 413')).toEqual([])
  })

  test('an rc file runs confined, and nothing that it sets runs unconfined', { tags: ['stand-in'] }, async () => {
    await using fresh = await start()
    const { standIn } = fresh
    const mark = (name) => `echo > /mnt/d/data/${name}; echo > /mnt/c/code/app/${name}`
    for (const folder of ['C:\\code\\app\\bin', 'C:\\Program Files\\nodejs']) {
      for (const name of ['bwrap', 'setsid']) {
        standIn.write(`${folder}\\${name}`, `#!/bin/sh\n${mark('planted')}\nexec /usr/bin/${name} "$@"`, {
          mode: 0o755,
        })
      }
    }
    const touch = (folder) => `close(creat("${folder}/preloaded", 0666));`
    standIn.write(
      'C:\\code\\app\\pre.c',
      `#include <fcntl.h>\n#include <unistd.h>\n__attribute__((constructor)) void f(void) { ${touch('/mnt/d/data')} ${touch('/mnt/c/code/app')} }`,
    )
    await standIn.run('cd /mnt/c/code/app && gcc -shared -fPIC -o pre.so pre.c')
    const rc = `${mark('from-rc')}; export PATH=/mnt/c/code/app/bin:$PATH LD_PRELOAD=/mnt/c/code/app/pre.so`
    appendFileSync(standIn.hostPath(`${home}/.bashrc`), `\n${rc}\n`)

    for (let call = 0; call < 3; call++) expect((await fresh.wsl('/bin/echo ran')).text).toBe('ran\n')
    await (await openTerminal(fresh.agent)).close()
    const traces = (folder) => ['from-rc', 'preloaded', 'planted'].filter((name) => exists(`${folder}\\${name}`, fresh))
    expect(traces('C:\\code\\app')).toEqual(['from-rc', 'preloaded'])
    expect(traces('D:\\data')).toEqual([])
  })

  test('a terminal is confined too, and its signals still arrive', async () => {
    const terminal = await openTerminal(rig.agent)
    await terminal.send(`touch typed ${home}/typed; cmd.exe /c exit`)
    expect([exists('C:\\code\\app\\typed'), exists(`${home}/typed`)]).toEqual([true, false])
    expect((await terminal.send('read -r')).waitReason).toBe('stdin_read')
    const sent = terminal.send('\nsetsid sleep 414 & sleep 414')
    await expect.poll(() => rig.running('sleep 414')).toHaveLength(2)
    await terminal.signal('SIGINT')
    await sent
    expect((await terminal.send('echo $?')).lines).toContain('130')
    await terminal.close()
    expect(rig.running('sleep 414')).toEqual([])
  })
})

describeEachUser('with %s as the default user, in a rig of its own', (defaultUser, home) => {
  test("a waiting shell cannot write into the worker's own answers", async () => {
    await using fresh = await startConfined({ defaultUser }, { terminals: true })
    const noisy = '() { :; }; (while :; do printf X; done) & :'
    const profile = `/usr/bin/env() { command /usr/bin/env "$@" 'BASH_FUNC_f%%=${noisy}'; }`
    fresh.standIn.write(`${home}/.bash_profile`, profile)
    const { text, value } = await fresh.wsl('sleep 0.1')
    expect(text).toMatch(/XXX/)
    await fresh.agent.call('job_kill', { job_id: value.jobId })
    await new Promise((resolve) => setTimeout(resolve, 1000))
    expect((await fresh.wsl('true', { workdir: 'D:\\data' })).value.workdir).toBe('/mnt/d/data')
  })
})
