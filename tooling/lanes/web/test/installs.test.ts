import { expect, test } from 'vitest'
import { linesOf, startWebRig, wsl } from './browser.ts'

test('the package that a git URL installs has the card', async () => {
  await using rig = await startWebRig({ install: ['dsh-wsl'] })
  await using client = await rig.open()
  await client.ask([wsl('sleep 600', { timeoutMs: 100 })])
  await expect.poll(() => linesOf(client.call(0))).toEqual(['WSL', 'sleep 600', 'Timed out'])
})

test('the tool alone has the card under its toolName and no other name, also inside run_code', async () => {
  await using rig = await startWebRig({
    install: ['@dsh-wsl/tool-wsl'],
    config: { 'dsh-wsl-tool': { toolName: 'linux' } },
    env: { DSH_TOOLS_MODE: 'both' },
  })
  await using client = await rig.open()
  const code = "await tools.linux({ command: 'echo nested; exit 4' })"
  await client.ask([
    { name: 'linux', arguments: { command: 'uname' } },
    wsl('uname'),
    { name: 'run_code', arguments: { code, description: 'Call it from a program' } },
  ])
  await client.finished()

  expect(await linesOf(client.call(0))).toEqual(['WSL', 'uname'])
  expect(await linesOf(client.call(1))).toContain('Tool call')
  const nested = client.call(2).locator('.dsh-wsl-card')
  await nested.click()
  expect((await linesOf(nested)).slice(-4)).toEqual(['exit code 4', 'Copy', 'nested', 'Inspect'])
})
