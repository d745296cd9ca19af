// @module-tag both-hosts
import { readdirSync, statSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'
import { reloadTool } from './helpers.ts'

const MiB = 1024 * 1024

test('a job that prints over 64 MiB names its file, and says that it is cut', async () => {
  await using rig = await startRig()
  const { jobId } = (await rig.wsl('yes | head -c 65M; echo END', { run_in_background: true })).value
  const { text } = (await rig.agent.call('job_output', { job_id: jobId, wait: true })).value
  const [output, note] = text.split(/\n(?=\[)/)
  expect(output).toMatch(/y\nEND\n$/)
  expect(note).toContain(`the file is cut after the first ${64 * MiB} bytes`)
  expect(statSync(/\/\S+\.log/.exec(note)[0]).size).toBe(64 * MiB)
})

test('the cap of 200 files holds across a reload of the plugin', async () => {
  await using rig = await startRig()
  const files = () => readdirSync(rig.host.tmp, { recursive: true }).filter((name) => /^dsh-wsl-.*\.log$/.test(name))
  const printBoth = async () => (await rig.wsl('seq 20000; seq 20000 >&2')).value.stdout.spillPath
  const oldest = await printBoth()
  for (let call = 1; call < 100; call++) await printBoth()
  expect(files()).toHaveLength(200)

  await reloadTool(rig)
  const newest = await printBoth()
  await expect.poll(files).toHaveLength(200)
  expect([oldest, newest].map((path) => files().some((name) => path.endsWith(name)))).toEqual([false, true])
})
