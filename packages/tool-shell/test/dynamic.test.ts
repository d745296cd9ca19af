// @module-tag rootless
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { startHost } from '@dsh-wsl/tooling'
import { expect, onTestFinished, test } from 'vitest'

test('host.js runs through cordis_define and cordis_run', async () => {
  const rows = ['cordis-host-runner', 'tool-cordis'].map((id) => ({ id, name: `@deepseek-ai/dsh-${id}` }))
  const patch = [{ insert: rows }, { id: 'dsh-wsl-shell', disabled: true }]
  const host = await startHost({ install: ['@dsh-wsl/tool-shell'], patch })
  onTestFinished(() => host.stop())
  expect((await host.call('shell', { command: 'true' })).isError).toBe(true)

  const { value: defined } = await host.call('cordis_define', {
    plugin: { kind: 'new', idPrefix: 'she' },
    name: 'shell',
    purpose: 'Run commands.',
    code: { host: readFileSync(join(host.profile, 'node_modules/@dsh-wsl/tool-shell/dist/host.js'), 'utf8') },
  })
  await host.call('cordis_run', { pluginId: defined.pluginId, packageId: defined.packageId, mode: 'run' })

  expect((await host.call('shell', { command: 'pwd; exit 2' })).value).toMatchObject({
    ok: false,
    text: `${host.workspace}\n[exit code: 2]`,
  })
  await host.setMode('read-only')
  expect((await host.call('shell', { command: 'touch made' })).text).toContain('denied under read-only mode')
  expect(existsSync(join(host.workspace, 'made'))).toBe(false)
})
