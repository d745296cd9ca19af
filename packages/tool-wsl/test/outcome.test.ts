// @module-tag both-hosts
import { setTimeout as delay } from 'node:timers/promises'
import { startRig } from '@dsh-wsl/tooling'
import { describe, expect, test } from 'vitest'
import { patiently, readJob, startJob } from './helpers.ts'

describe.each(['danger-full-access', 'workspace-write'])('in %s', (mode) => {
  test('a command that ended in time while the host was stopped has not timed out', async () => {
    await using rig = await startRig({ mode })
    const call = rig.wsl('sleep 2; echo finished', { timeoutMs: 4000 })
    await expect.poll(() => rig.running('sleep 2'), patiently).toHaveLength(1)
    // Lets the host see that the command began, and start its timer.
    await delay(300)
    process.kill(rig.host.pid, 'SIGSTOP')
    await delay(6000)
    process.kill(rig.host.pid, 'SIGCONT')
    expect((await call).text).toBe('finished\n')
  })

  test('output that ends in the byte 0x1e is delivered before more comes', async () => {
    await using rig = await startRig({ mode })
    const id = await startJob(rig.agent, "printf 'record\\036'; sleep 417")
    let output = ''
    const readMore = async () => (output += (await rig.agent.call('job_output', { job_id: id })).value.text)
    await expect.poll(readMore).toBe('record\x1e')
    expect(rig.running('sleep 417')).toHaveLength(1)
  })

  test('a call that the unloading of the plugin ends says so', async () => {
    await using rig = await startRig({ mode })
    const call = rig.wsl('sleep 30')
    await expect.poll(() => rig.running('sleep 30'), patiently).toHaveLength(1)
    await rig.host.setRowEnabled('dsh-wsl-tool', false)
    expect(await call).toMatchObject({ isError: true, text: expect.stringContaining('plugin was unloaded') })
  })

  test('a job that the unloading of the plugin ends says so', async () => {
    await using rig = await startRig({ mode })
    const id = await startJob(rig.agent, 'sleep 30')
    await rig.host.setRowEnabled('dsh-wsl-tool', false)
    expect(await readJob(rig.agent, id, { wait: true })).toMatch(/\[status: .*plugin was unloaded/)
  })
})
