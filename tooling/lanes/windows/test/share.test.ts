// The lane's \\wsl.localhost, as the host sees it with no plugin.
import { startWindowsRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

const workspace = '\\\\wsl.localhost\\Ubuntu\\home\\dev\\app'

let rig
beforeAll(async () => (rig = await startWindowsRig({ install: [], workspace })))
afterAll(() => rig?.stop())

test('a workspace in a distro keeps its name', async () => {
  const seen = await rig.agent.evaluate(({ ctx, agent: { session } }) => [
    session.header.cwd,
    ctx.sandboxPolicy.resolve({ session }).workspaceRoot,
  ])
  expect(seen).toEqual([workspace, workspace])
})

test("the host's own tools read over the share, and cannot write there", async () => {
  await rig.standIn.run('echo from Linux > app/note.txt')
  for (const file_path of ['\\\\wsl$\\Ubuntu\\home\\dev\\app\\note.txt', 'note.txt'])
    expect((await rig.agent.call('read', { file_path })).text).toContain('1: from Linux')

  const edit = await rig.agent.call('edit', { file_path: 'note.txt', old_string: 'Linux', new_string: 'Windows' })
  const write = await rig.agent.call('write', { file_path: 'new.txt', content: 'text' })
  for (const result of [edit, write])
    expect(result).toMatchObject({ isError: true, text: expect.stringMatching(/EPERM|EROFS/) })
  expect((await rig.standIn.run('ls -A app; cat app/note.txt')).stdout).toBe('note.txt\nfrom Linux\n')
})

test('what the host writes through wsl.exe shows on the share', async () => {
  await rig.agent.evaluate(() => {
    const args = ['--cd', '~/app', '--exec', '/bin/sh', '-c', 'echo inside > made.txt']
    process.getBuiltinModule('node:child_process').execFileSync('wsl.exe', args)
  })
  expect((await rig.agent.call('read', { file_path: 'made.txt' })).text).toContain('1: inside')
})
