// @module-tag needs/ssh
// @module-tag both-hosts
// These daemons leave their session and their streams, and their environment cannot be read from /proc.
import { startRig } from '@dsh-wsl/tooling'
import { describe, expect, test } from 'vitest'
import { addToRc, linesOf, patiently } from './helpers.ts'

const RETITLE = `exit if fork; setsid; $0 = "retitled" . " " x 9000; open F, ">", "$ENV{HOME}/started"; print F "yes\\n"; close F; sleep 414`

describe.each([
  ['ssh-agent', 'eval "$(ssh-agent -s)" >/dev/null && kill -0 $SSH_AGENT_PID && echo yes > ~/started'],
  ['retitled', `perl -MPOSIX -e '${RETITLE}' </dev/null >/dev/null 2>&1; until [ -s ~/started ]; do sleep 0.02; done`],
])('with full access, the daemon %s', (name, start) => {
  const daemons = (rig) => rig.standIn.processes().filter(({ argv }) => argv[0].startsWith(name))
  const hasStarted = (rig) => linesOf(rig.standIn, '/home/dev/started').includes('yes')

  test('is ended when an rc file starts it', async () => {
    await using rig = await startRig({ prepare: (standIn) => addToRc(standIn, start) })
    expect((await rig.wsl('echo ran')).text).toBe('ran\n')
    expect(hasStarted(rig)).toBe(true)
    await expect.poll(() => daemons(rig)).toEqual([])
  })

  test('becomes a job when a command starts it, and job_kill ends it', async () => {
    await using rig = await startRig()
    const { jobId } = (await rig.wsl(start)).value
    expect(daemons(rig)).toHaveLength(1)
    expect(jobId).toEqual(expect.any(String))
    await rig.agent.call('job_kill', { job_id: jobId })
    await expect.poll(() => daemons(rig), patiently).toEqual([])
  })

  test('does not outlive the plugin', async () => {
    await using rig = await startRig()
    await rig.wsl(start)
    expect(hasStarted(rig)).toBe(true)
    await rig.host.setRowEnabled('dsh-wsl-tool', false)
    await expect.poll(() => daemons(rig), patiently).toEqual([])
  })
})
