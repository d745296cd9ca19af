// @module-tag needs/gcc
// @module-tag real-wsl
// @module-tag kernel
// @module-tag bubblewrap
// The members of a sandbox share a process namespace, so ending one must find all of its processes and spare the rest.
import { readFileSync, readlinkSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { patiently, startJob } from './helpers.ts'
import { describeEachUser, startConfined, statusOf, textOf } from './sandbox-helpers.ts'

/** Orphans with no environment, session or output of the command's. Two first try to change their tag. */
const HIDING = `trap '' HUP TERM
hide() { env -i setsid -f "$@" </dev/null >/dev/null 2>&1; }
hide sleep 441
hide unshare -Um sleep 441
hide bash -c 'unshare -Urm true && exec unshare -Urm sleep 441; exec sleep 441'
hide bash -c 'ulimit -x 5; exec sleep 441'
hide bash -c 'prlimit --pid $$ --locks=5; exec sleep 441'
sleep 441`
const HIDERS = 6

const HOPPER = `
#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>
int main(void) {
  int file = open("hops", O_WRONLY | O_CREAT, 0666);
  signal(SIGTERM, SIG_IGN);
  for (long hops = 1, end = time(0) + 10; time(0) < end; hops++) {
    if (fork() != 0) _exit(0);
    setsid();
    pwrite(file, &hops, sizeof hops, 0);
  }
}`

const sleeping = (rig, seconds, count = 1) =>
  expect.poll(() => rig.running(`sleep ${seconds}`), patiently).toHaveLength(count)

describeEachUser('beside a job, with %s as the default user', (defaultUser) => {
  let rig, bystander
  beforeAll(async () => {
    rig = await startConfined({ defaultUser })
    await startJob(rig.agent, 'exec sleep 440')
    await vi.waitUntil(() => rig.running('sleep 440').length === 1, patiently)
    bystander = rig.running('sleep 440')
  })
  afterAll(() => rig.stop())

  async function expectOnlyTheBystander() {
    expect([rig.running('sleep 441'), rig.running('sleep 440')]).toEqual([[], bystander])
    expect((await rig.standIn.run('ps -C sleep -o state=,args=')).stdout).toMatch(/^[RS] sleep 440$/m)
  }

  test("a timeout ends all of the command's processes, and no others", async () => {
    const call = rig.wsl(HIDING, { timeoutMs: 2000 })
    await sleeping(rig, 441, HIDERS)
    expect((await call).text).toContain('[timed out after 2000ms]')
    await expectOnlyTheBystander()
  })

  test('so does a cancel', async () => {
    const cancel = new AbortController()
    const call = rig.wsl(HIDING, {}, cancel.signal)
    await sleeping(rig, 441, HIDERS)
    cancel.abort()
    expect((await call).text).toMatch(/^Error: tool call aborted/)
    await expectOnlyTheBystander()
  })

  test('so does job_kill', async () => {
    const id = await startJob(rig.agent, HIDING)
    await sleeping(rig, 441, HIDERS)
    await rig.agent.call('job_kill', { job_id: id })
    await sleeping(rig, 441, 0)
    await expectOnlyTheBystander()
  })

  test('a process that keeps changing its pid is ended too', async () => {
    rig.standIn.write('C:\\code\\app\\hopper.c', HOPPER)
    expect(await rig.standIn.run('cd /mnt/c/code/app && gcc -o hopper hopper.c')).toMatchObject({ status: 0 })
    const file = rig.standIn.write('C:\\code\\app\\hops', Buffer.alloc(8), { mode: 0o666 })
    const hops = () => readFileSync(file).readUInt32LE()
    const cancel = new AbortController()
    const call = rig.wsl('./hopper </dev/null >/dev/null 2>&1; sleep 441', {}, cancel.signal)
    await expect.poll(hops, patiently).toBeGreaterThan(20)
    const seenAt = performance.now()
    cancel.abort()
    await call
    const last = hops()
    await delay(300)
    expect(hops()).toBe(last)
    // Any later, and it may have given up by itself.
    expect(performance.now() - seenAt).toBeLessThan(8500)
    await expectOnlyTheBystander()
  })
})

test('losing a wsl.exe ends only what ran on it, also if it started the sandbox', { tags: ['stand-in'] }, async () => {
  await using rig = await startConfined()
  const launcherOf = (pid) => (rig.launchers().includes(pid) ? pid : launcherOf(Number(statusOf(pid, 'PPid'))))
  let jobs = []
  for (const seconds of [442, 443, 444]) {
    await startJob(rig.agent, `exec sleep ${seconds}`)
    await sleeping(rig, seconds)
    const [pid] = rig.running(`sleep ${seconds}`)
    jobs.push({ line: `sleep ${seconds}`, pid, launcher: launcherOf(pid) })
  }
  const namespace = readlinkSync(`/proc/${jobs[0].pid}/ns/pid`)
  const holder = rig.standIn.processes().find(({ pid }) => {
    try {
      return statusOf(pid, 'Name') === 'dsh-wsl-holder' && readlinkSync(`/proc/${pid}/ns/pid`) === namespace
    } catch {
      return false
    }
  })

  async function lose(launcher) {
    const lost = jobs.filter((job) => job.launcher === launcher)
    jobs = jobs.filter((job) => job.launcher !== launcher)
    process.kill(launcher, 'SIGKILL')
    await expect.poll(() => lost.flatMap(({ line }) => rig.running(line)), patiently).toEqual([])
    // A holder that has lost its last worker takes a second to leave.
    await delay(1500)
    expect(jobs).not.toEqual([])
    expect(await textOf(rig.agent, 'ps -eo args= | grep "^sleep 44" | sort')).toBe(
      jobs.map(({ line }) => `${line}\n`).join(''),
    )
  }
  await lose(launcherOf(holder.pid))
  await lose(jobs[0].launcher)
})

test.each([
  ['the plugin is unloaded', (rig) => rig.host.setRowEnabled('dsh-wsl-tool', false)],
  ['the host dies', (rig) => rig.host.kill()],
])('when %s nothing is left of any sandbox', async (_, end) => {
  await using rig = await startConfined()
  await startJob(rig.agent, HIDING)
  await startJob(await rig.host.agent({ mode: 'read-only', workspace: 'D:\\data' }), HIDING)
  await sleeping(rig, 441, 2 * HIDERS)
  await end(rig)
  await expect.poll(() => [rig.standIn.processes(), rig.launchers()], patiently).toEqual([[], []])
  expect(await rig.standIn.run('ls -A /dev/shm')).toMatchObject({ status: 0, stdout: '' })
})
