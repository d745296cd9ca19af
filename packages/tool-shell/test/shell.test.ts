// @module-tag needs/pwsh
// @module-tag rootless
// @module-tag both-hosts
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { startHost } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'

const POWERSHELL_ROWS = [
  ...['bash-sandbox', 'tool-bash'].map((id) => ({ id, disabled: true })),
  ...['pwsh-sandbox', 'tool-pwsh'].map((id) => ({ id, disabled: false })),
]

const DIALECTS = [
  {
    stock: 'bash',
    patch: [],
    mixed: 'echo out; echo 错 >&2; exit 3',
    long: 'seq 30000',
    facts: 'pwd; echo $DSH_SHELL',
    wait: 'echo $$ > pid; sleep 300',
  },
  {
    stock: 'pwsh',
    patch: POWERSHELL_ROWS,
    mixed: '"out"; [Console]::Error.WriteLine("错"); exit 3',
    long: '1..30000',
    facts: '(Get-Location).Path; $env:DSH_SHELL',
    wait: 'Set-Content pid $PID; Start-Sleep 300',
  },
]

describe.each(DIALECTS)('installed alone, over $stock', ({ stock, patch, mixed, long, facts, wait }) => {
  let host
  beforeAll(async () => (host = await startHost({ install: ['@dsh-wsl/tool-shell'], patch })))
  afterAll(() => host.stop())

  /** Spill files have random names, and the tool's name in one of them moves the host's cut by a byte. */
  const textOf = ({ text }) =>
    text.replace(/(output: |stored at: |Omitted )\S+/g, '$1…').replace(/^([^]{1000})[^]+([^]{1000})$/, '$1…$2')
  const stockText = async (agent, args) => textOf(await agent.call(stock, { description: 'compare', ...args }))

  test('the value has the facts and the text', async () => {
    expect((await host.call('shell', { command: mixed, timeoutMs: 20_000 })).value).toEqual({
      ok: false,
      exitCode: 3,
      signal: null,
      timedOut: false,
      timeoutMs: 20_000,
      stdout: 'out\n',
      stderr: '错\n',
      text: 'out\n[stderr]\n错\n[exit code: 3]',
    })
  })

  test.each([{ command: mixed }, { command: 'exit 0' }, { command: long }, { command: 'sleep 30', timeoutMs: 1500 }])(
    "%j reads as through the host's own tool",
    async (args) => {
      expect(textOf(await host.call('shell', args))).toBe(await stockText(host, args))
    },
  )

  test("it starts in the caller's directory", async () => {
    const workspace = join(host.workspace, 'other')
    mkdirSync(join(workspace, 'a b'), { recursive: true })
    const other = await host.agent({ workspace })
    expect((await other.call('shell', { command: facts })).value).toMatchObject({
      ok: true,
      stdout: `${workspace}\n1\n`,
    })
    expect((await other.call('shell', { command: facts, workdir: '"a b"' })).text).toBe(`${workspace}/a b\n1\n`)
    expect((await other.call('shell', { command: facts, workdir: 'nope' })).text).toMatch(
      /^Error: .*nope.*folder exists/,
    )
  })

  test('a read-only agent cannot write, although the deployment has full access', async () => {
    const reader = await host.agent({ mode: 'read-only' })
    const args = { command: 'touch made' }
    const { text } = await reader.call('shell', args)
    expect(existsSync(join(host.workspace, 'made'))).toBe(false)
    expect(text).toMatch(/\[sandbox: file access denied under read-only mode\]\n\[exit code: 1\]$/)
    expect(text).toBe((await stockText(reader, args)).replace(/^\[sandbox: escalation available.*\n/m, ''))
    const widened = { ...args, sandbox_permissions: 'danger-full-access' }
    expect((await reader.call('shell', widened)).text).toMatch(/^Error: Unknown argument sandbox_permissions/)
  })

  test('cancelling ends the process', async () => {
    const cancel = new AbortController()
    const call = host.call('shell', { command: wait }, { signal: cancel.signal })
    const pid = () => Number(readFileSync(join(host.workspace, 'pid'), 'utf8'))
    await expect.poll(pid, { timeout: 15_000 }).toBeGreaterThan(0)
    cancel.abort()
    expect(await call).toMatchObject({ isError: true, text: 'Error: tool call aborted' })
    expect(existsSync(`/proc/${pid()}`)).toBe(false)
  })
})

test('a confined Schannel failure gets the ways round, and nothing else does', async () => {
  const host = await startHost({ mode: 'workspace-write', wslPath: '/nowhere/wsl.exe' })
  const said = async (agent, status) =>
    (await agent.call('shell', { command: `echo "schannel: SEC_E_NO_CREDENTIALS (0x8009030E)" >&2; exit ${status}` }))
      .text
  try {
    expect(await said(host, 35)).toMatch(
      /blocks Schannel.*sslBackend=openssl`, or the `wsl` tool\]\n\[exit code: 35\]$/,
    )
    expect(await said(host, 0)).not.toContain('hint')
    expect(await said(await host.agent({ mode: 'danger-full-access' }), 35)).not.toContain('hint')
    await host.setRowEnabled('dsh-wsl-tool', false)
    expect(await said(host, 35)).toContain('sslBackend=openssl`]')
  } finally {
    await host.stop()
  }
})

describe("the Windows sandbox's failure on a workspace in a distro", () => {
  const failureOn = (folder) => `GetNamedSecurityInfoW failed (Win32 1): ${folder}`
  const IN_DISTRO = failureOn('\\\\wsl.localhost\\Ubuntu\\srv')
  let host
  beforeAll(async () => (host = await startHost({ mode: 'workspace-write', wslPath: '/nowhere/wsl.exe' })))
  afterAll(() => host.stop())

  /** Linux has no ACL back end, so the host's `confine` is made to throw as it does on Windows. */
  const thrown = (message, causes = []) =>
    host.evaluate(
      async ({ ctx, call }, [message, causes]) => {
        const sandbox = ctx.get('sandbox')[Symbol.for('cordis.original')]
        const value = () => {
          const errors = causes.map((text) => new Error(text))
          throw new Error(message, { cause: errors.length > 1 ? new AggregateError(errors) : errors[0] })
        }
        Object.defineProperty(sandbox, 'confine', { value, configurable: true })
        const { text } = await call('shell', { command: 'true' })
        delete sandbox.confine
        return text
      },
      [message, causes],
    )

  test('is explained in a result, unless the command succeeded', async () => {
    const said = async (status) =>
      (await host.call('shell', { command: `echo '${IN_DISTRO}' >&2; exit ${status}` })).text
    expect(await said(1)).toMatch(/inside a WSL distro.*Use the `wsl` tool\]\n\[exit code: 1\]$/)
    expect(await said(0)).not.toContain('hint')
  })

  test.each([[[IN_DISTRO]], [[IN_DISTRO, 'The cleanup failed.']]])(
    'is explained when it is a cause of what is thrown, as on 0.2.x: %j',
    async (causes) => {
      expect(await thrown('No grant.', causes)).toMatch(/^Error: No grant\.\n\[hint: .*inside a WSL distro/)
    },
  )

  test('is explained when thrown, but not for another folder', async () => {
    expect((await thrown(IN_DISTRO)).split('\n')).toEqual([
      `Error: ${IN_DISTRO}`,
      expect.stringMatching(/^\[hint: .*inside a WSL distro.*Use the `wsl` tool\]$/),
    ])
    expect(await thrown(failureOn('E:\\app'))).toBe(`Error: ${failureOn('E:\\app')}`)
    await host.setRowEnabled('dsh-wsl-tool', false)
    expect(await thrown(IN_DISTRO)).toContain('install @dsh-wsl/tool-wsl')
  })
})
