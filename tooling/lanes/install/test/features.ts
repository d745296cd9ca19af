// One real use of each plugin.
import { expect } from 'vitest'
import type { Rig } from '../../../src/rig.ts'
import { openTerminal } from '../../../src/terminal-driver.ts'

const PROBE = 'echo $WSL_DISTRO_NAME $((6 * 7))'

export async function expectWslTool(rig: Rig): Promise<void> {
  expect((await rig.wsl(PROBE)).text.trim()).toBe('Ubuntu 42')
}

export async function expectTerminal({ agent }: Rig): Promise<void> {
  const terminal = await openTerminal(agent)
  expect((await terminal.send(PROBE)).lines).toEqual(['Ubuntu 42'])
}

export async function expectShellTool({ host }: Rig): Promise<void> {
  expect((await host.call('shell', { command: 'echo $((6 * 7))' })).text.trim()).toBe('42')
}

export async function expectDoctor({ agent }: Rig): Promise<void> {
  const report = await agent.evaluate(async ({ ctx, agent }) => {
    const { result } = await ctx.get('commands').execute(agent, '/wsl', [], new AbortController().signal)
    return result.text
  })
  expect(report).toMatch(/✓ Latency: .* ms for a warm command/)
}

/** The search shows that the installed package has a ripgrep that runs. */
export async function expectFileTools({ host, standIn }: Rig): Promise<void> {
  await standIn.run('mkdir -p ~/installed; echo six times seven > ~/installed/answer.txt')
  const agent = await host.agent({ workspace: '\\\\wsl.localhost\\Ubuntu\\home\\dev\\installed' })
  const file_path = '/home/dev/installed/answer.txt'
  expect((await agent.call('read', { file_path })).text).toContain('six times seven')
  await agent.call('edit', { file_path, old_string: 'six times seven', new_string: '42' })
  expect((await standIn.run(`cat ${file_path}`)).stdout).toBe('42\n')
  expect((await agent.call('grep', { pattern: '^42$' })).text).toContain('answer.txt')
}

export async function expectGuidance({ agent }: Rig): Promise<void> {
  expect(await agent.prompt()).toContain('Linux is available through WSL')
}

/** All but the terminal, which needs the host's terminal group. */
export async function expectBundle(rig: Rig): Promise<void> {
  for (const check of [expectGuidance, expectShellTool, expectDoctor, expectWslTool, expectFileTools]) await check(rig)
}
