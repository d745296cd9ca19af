// @module-tag real-wsl
// @module-tag kernel
// @module-tag bubblewrap
// What the commands, jobs and terminals of one sandbox can do to each other, and to processes outside it.
import { openTerminal } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { patiently, readJob, startJob } from './helpers.ts'
import { describeEachUser, startConfined, textOf } from './sandbox-helpers.ts'

/** Opens, and neither reads nor writes, each way into the process $1. */
const REACH = `reach() {
  for way in root/etc/passwd fd/0 mem; do if (: </proc/$1/$way) 2>/dev/null; then echo open; else echo closed; fi; done | xargs
}`

describeEachUser('with %s as the default user', (defaultUser) => {
  let rig
  beforeAll(async () => (rig = await startConfined({ defaultUser }, { terminals: true })))
  afterAll(() => rig.stop())

  const agentIn = (workspace, mode) => rig.host.agent({ workspace, mode })
  const sleeping = (seconds, count = 1) =>
    expect.poll(() => rig.running(`sleep ${seconds}`), patiently).toHaveLength(count)

  test.each([
    ['workspace-write', 'pid'],
    ['read-only', '/tmp/pid'],
  ])('in %s a pid file ends what an earlier call left, and with it its job', async (mode, file) => {
    const agent = await agentIn('C:\\code\\app', mode)
    const { value } = await agent.call('wsl', { command: `sleep 300 & echo $! >${file}` })
    await sleeping(300)
    expect(await textOf(agent, `ps -o args= -p $(cat ${file}) && kill $(cat ${file})`)).toBe('sleep 300\n')
    await sleeping(300, 0)
    expect(await readJob(agent, value.jobId, { wait: true })).toMatch(/\[status: completed/)
  })

  test("a terminal and another agent's commands signal each other", async () => {
    const other = await agentIn('C:\\code\\app')
    const terminal = await openTerminal(rig.agent)
    await startJob(other, 'echo $$ >job; exec sleep 421')
    await terminal.send('sleep 422 & echo $! >typed')
    await Promise.all([sleeping(421), sleeping(422)])
    await terminal.send('kill $(cat job)')
    await sleeping(421, 0)
    expect(await textOf(other, 'kill $(cat typed) && echo sent')).toBe('sent\n')
    await sleeping(422, 0)
    await terminal.close()
  })

  test("another workspace, another mode and the user's own processes are out of sight", async () => {
    const agents = [rig.agent, await agentIn('D:\\data'), await agentIn('C:\\code\\app', 'read-only')]
    await rig.standIn.run('setsid -f sleep 433 >/dev/null 2>&1')
    for (const [n, agent] of agents.entries()) await startJob(agent, `exec sleep 43${n}`)
    await Promise.all([430, 431, 432, 433].map((seconds) => sleeping(seconds)))

    const look = 'ps -eo args= | grep "^sleep 43" | sort | xargs'
    for (const [n, agent] of agents.entries()) expect(await textOf(agent, look)).toBe(`sleep 43${n}\n`)
    expect((await rig.standIn.run(look)).stdout).toBe('sleep 430 sleep 431 sleep 432 sleep 433\n')
  })

  test("a member opens its own root, descriptors and memory, but not another's or the holder's", async () => {
    await startJob(rig.agent, 'echo $$ >member; exec sleep 423')
    await sleeping(423)
    const command = `${REACH}\nreach self; for pid in $(cat member) 1; do echo $(cat /proc/$pid/comm) $(reach $pid); done`
    expect(await textOf(rig.agent, command)).toBe(
      'open open open\nsleep closed closed closed\ndsh-wsl-holder closed closed closed\n',
    )
  })
})
