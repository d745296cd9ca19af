import { openTerminal, startWindowsRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

let rig
beforeAll(async () => (rig = await startWindowsRig({ terminals: true, workspace: 'C:\\Users\\me\\我的 项目' })))
afterAll(() => rig?.stop())

test('the terminal type switches on by itself, opens in the workspace and keeps its state', async () => {
  const terminal = await openTerminal(rig.agent)
  expect((await terminal.send('uname -s; pwd')).lines).toEqual(['Linux', '/mnt/c/Users/me/我的 项目'])
  await terminal.send('cd /tmp && export WORD=你好')
  expect((await terminal.send('echo $PWD $WORD')).lines).toEqual(['/tmp 你好'])
  await terminal.close()
})

test('SIGINT reaches the foreground job, and the shell survives', async () => {
  const terminal = await openTerminal(rig.agent)
  const sent = terminal.send('sleep 300')
  await expect.poll(() => rig.running('sleep 300')).toHaveLength(1)
  expect((await terminal.signal('SIGINT')).value).toMatchObject({ delivered: true })
  expect((await sent).waitReason).toBe('stdin_read')
  expect((await terminal.send('echo $?')).lines).toEqual(['130'])
  await terminal.close()
})

test('closing ends the shell and its jobs', async () => {
  const terminal = await openTerminal(rig.agent)
  await terminal.send('sleep 301 &')
  await expect.poll(() => rig.running('sleep 301')).toHaveLength(1)
  expect((await terminal.close()).isError).toBe(false)
  expect(rig.running('sleep 301')).toEqual([])
})
