import { expect, inject } from 'vitest'

export const bubblewrap = inject('bubblewrap')

/**
 * Runs a command as an agent in workspace-write. With bubblewrap that takes no prompt. Without it, the command must
 * first be refused and leave `traces()` as it was, and then runs unconfined on one approval.
 */
export async function runRestricted({ host }, workspace, command, traces) {
  const agent = await host.agent({ workspace, mode: 'workspace-write' })
  const call = () => agent.call('wsl', { command })
  await host.answerApprovals('rejected')
  if (!bubblewrap) {
    const before = traces()
    expect(await call()).toMatchObject({ isError: true, text: expect.stringMatching(/did not run[^]*no bubblewrap/) })
    expect(traces()).toEqual(before)
    await host.answerApprovals('allowed-once')
  }
  await host.approvals()
  const result = await call()
  expect(result.isError, result.text).toBe(false)
  expect(await host.approvals()).toHaveLength(bubblewrap ? 0 : 1)
  return result
}
