// @module-tag rootless
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { runScripted } from '../src/host/run-scripted.ts'
import { startHost } from '../src/host/start-host.ts'
import type { Scope, TestHost } from '../src/host/types.ts'

const bash = (command: string, more = {}) => ({ command, description: 'Run a test command', ...more })
const policyOf = ({ ctx, agent }: Scope) => ctx.sandboxPolicy.resolve({ session: agent.session })

describe('a running host', () => {
  let host: TestHost
  beforeAll(async () => {
    host = await startHost({ install: [] })
  })
  afterAll(() => host.stop())

  test('runs a tool in the workspace, and gives its text and value', async () => {
    const result = await host.call('bash', bash('pwd; echo "\u2028"; exit 3'))
    expect(result).toMatchObject({
      text: `${host.workspace}\n\u2028\n[exit code: 3]`,
      value: { exitCode: 3 },
      isError: false,
    })
  })

  test('cancels one call while another goes on', async () => {
    const controller = new AbortController()
    const slow = host.call('bash', bash('touch started; sleep 60'), { signal: controller.signal })
    await vi.waitUntil(() => existsSync(join(host.workspace, 'started')), 10_000)
    expect((await host.call('bash', bash('echo quick'))).text).toBe('quick\n')
    controller.abort()
    expect(await slow).toMatchObject({ isError: true, text: expect.stringContaining('aborted') })
  })

  test.each([
    ['nobody', 'no approval channel'],
    ['rejected', 'rejected'],
    ['cancelled', 'cancelled'],
    ['allowed-once', 'it ran'],
  ] as const)('answers an approval with %s', async (answer, expected) => {
    const agent = await host.agent({ mode: 'read-only' })
    await host.answerApprovals(answer)
    const escalation = { sandbox_permissions: 'danger-full-access', justification: 'a test' }
    expect((await agent.call('bash', bash('echo it ran', escalation))).text).toContain(expected)
    expect(await host.approvals()).toEqual([{ toolName: 'bash', reason: expect.stringContaining('a test') }])
  })

  test.each(['C:\\code\\app', '\\\\wsl.localhost\\Ubuntu\\home'])(
    'gives one agent the workspace %s',
    async (workspace) => {
      const agent = await host.agent({ workspace })
      await agent.setMode('workspace-write')
      expect(await agent.evaluate(policyOf)).toMatchObject({ mode: 'workspace-write', workspaceRoot: workspace })
      expect(await host.evaluate(policyOf)).toMatchObject({ mode: 'danger-full-access', workspaceRoot: host.workspace })
    },
  )

  test.each([
    ['\\\\wsl.localhost\\Ubuntu\\home\\dev', '//wsl.localhost/Ubuntu/home/dev'],
    ['\\\\wsl$\\Debian\\srv', '//wsl$/Debian/srv'],
  ])('gives a session in %s the directory %s', async (workspace, directory) => {
    const agent = await host.agent({ workspace })
    expect(await agent.evaluate(({ agent }) => agent.session.header.cwd)).toBe(directory)
  })

  test('begins a turn with the mode and workspace in force, and replaces it on request', async () => {
    await host.evaluate(({ ctx }) => {
      globalThis.turns = []
      ctx.on('session/event', (session, { type }) => {
        const { mode, workspaceRoot } = ctx.sandboxPolicy.resolve({ session })
        if (type.startsWith('turn/')) globalThis.turns.push(`${type} ${mode} ${workspaceRoot}`)
      })
    })
    const turns = () => host.evaluate(() => globalThis.turns.splice(0))
    const agent = await host.agent({ mode: 'read-only', workspace: 'D:\\data' })
    expect(await turns()).toEqual(['turn/start read-only D:\\data'])
    await agent.beginTurn()
    expect(await turns()).toEqual(['turn/end read-only D:\\data', 'turn/start read-only D:\\data'])
  })

  test('evaluates in its own process, and reports what is thrown there', async () => {
    expect(await host.evaluate((_, offset: number) => process.pid + offset, 1)).toBe(host.pid + 1)
    await expect(host.evaluate(() => Promise.reject(new Error('from inside')))).rejects.toThrow('from inside')
  })

  test('unloads and reloads a row', async () => {
    const names = async () => (await host.tools()).map(({ name }) => name)
    const prompt = await host.prompt()
    await host.setRowEnabled('tool-bash', false)
    expect(await names()).not.toContain('bash')
    expect(await host.prompt()).not.toBe(prompt)
    await host.setRowEnabled('tool-bash', true)
    expect(await names()).toContain('bash')
  })
})

test("the host's own agent begins its turn at its first call", async () => {
  const host = await startHost({ install: [] })
  onTestFinished(() => host.stop())
  const turns = () => host.evaluate(({ agent }) => agent.session.events.filter(({ type }) => type === 'turn/start'))
  expect(await turns()).toEqual([])
  await Promise.all([host.call('bash', bash('true')), host.call('bash', bash('true'))])
  expect(await turns()).toHaveLength(1)
})

test.each([
  [{}, { idleMs: 700, warmUp: false }],
  [{ warmUp: true }, { idleMs: 700 }],
])("with %j the tool's row has the config %j", async (options, expected) => {
  const host = await startHost({ config: { 'dsh-wsl-tool': { idleMs: 700 } }, ...options })
  onTestFinished(() => host.stop())
  const config = await host.evaluate(
    ({ ctx }) => [...ctx.get('loader').entries()].find((row) => row.options.id === 'dsh-wsl-tool').options.config,
  )
  expect(config).toEqual(expected)
})

test('a killed host fails its open calls, and keeps its files until it is stopped', async () => {
  const host = await startHost({ install: [] })
  const open = host.evaluate(() => new Promise(() => {}))
  await Promise.all([expect(open).rejects.toThrow('SIGKILL'), host.kill()])
  expect(existsSync(host.home)).toBe(true)
  await host.stop()
  expect(existsSync(host.home)).toBe(false)
})

test("a failed boot is reported in the host's words", async () => {
  const patch = [{ insert: [{ id: 'broken', name: './absent.mjs' }] }]
  await expect(startHost({ install: [], patch })).rejects.toThrow('absent.mjs')
})

test('a scripted model picks each call from the results so far', async () => {
  const { results, systemPrompt, tools } = await runScripted({
    install: [],
    calls: (results) =>
      results.length < 2 ? { name: 'bash', arguments: bash(`printf %s ${results[0] ?? ''}x`) } : undefined,
  })
  expect(results).toEqual(['x', 'xx'])
  expect(systemPrompt).toContain('working directory')
  expect(tools.map(({ name }) => name)).toContain('bash')
})

test("a scripted session in a distro gives the host's file tools its directory", async () => {
  const workspace = '\\\\wsl.localhost\\Ubuntu\\srv'
  const { results } = await runScripted({
    install: [],
    workspace,
    calls: [{ name: 'read', arguments: { file_path: 'none' } }],
  })
  expect(results[0]).toContain('/wsl.localhost/Ubuntu/srv/none')
})
