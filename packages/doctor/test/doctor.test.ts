import { appendFileSync, existsSync } from 'node:fs'
import { startHost, startRig } from '@dsh-wsl/tooling'
import { asRoot, doctorReport as report, doctorResult, untranslated } from '../../tool-wsl/test/helpers.ts'
import { chooseLanguage, WITH_LOCALE } from './helpers.ts'
import { expect, onTestFinished, test } from 'vitest'

const faults = async (agent) => (await report(agent)).split('\n').filter((line) => line.startsWith('✗'))
const addToRc = (rig, line) => appendFileSync(rig.standIn.hostPath('/home/dev/.bashrc'), `\n${line}\n`)

test("a healthy WSL gets a short checklist, and its rc files run with the agent's access", async () => {
  await using rig = await startRig({ terminals: true, mode: 'workspace-write' })
  addToRc(rig, 'touch ~/rc-ran /mnt/c/code/app/rc-ran')
  expect((await report(rig.agent)).split('\n')).toEqual([
    'No faults. Worth knowing: Workspace.',
    expect.stringMatching(/^✓ WSL: version \d+\.\d+/),
    "✓ Distros: Ubuntu (WSL 2, WSL's default)",
    '✓ Chosen distro: Ubuntu, as dev',
    '✓ Programs: bash, coreutils, util-linux and script',
    '✓ Sandbox: it passed its self-test; the mode is workspace-write',
    expect.stringMatching(
      /^! Workspace: C:\\code\\app is \/mnt\/c\/code\/app, on a drive: slow .* \\\\wsl.localhost\\Ubuntu/,
    ),
    '✓ Login environment: read from /bin/bash',
    expect.stringMatching(/^✓ Latency: \d+ ms to start a worker, [\d.]+ ms for a warm command$/),
    '✓ Terminal: registered as wsl, wsl-ubuntu',
    '✓ File tools: served inside the distro',
    expect.stringMatching(/^✓ Versions: /),
  ])
  expect((await rig.standIn.run('ls ~/rc-ran /mnt/c/code/app/rc-ran')).stdout).toBe('/mnt/c/code/app/rc-ran\n')
})

test('the verdict comes first, and a fault makes the result an error', async () => {
  const distros = [{ name: 'Ubuntu', without: ['bwrap', 'script'] }]
  await using rig = await startRig({ wsl: { distros } })
  const { kind, text } = await doctorResult(rig.agent)
  expect({ kind, verdict: text.split('\n')[0] }).toEqual({ kind: 'error', verdict: '2 faults: Programs, Sandbox.' })
})

test('a check that fails hides no other', async () => {
  await using rig = await startRig({
    mode: 'workspace-write',
    prepare: (standIn) => standIn.write('/home/dev/.bash_profile', 'exit'),
  })
  await rig.host.evaluate(({ ctx }) => {
    ctx.on('dsh-wsl/inventory', () => {
      throw new Error('the host has changed\n✓ Forged: line')
    })
  })
  expect(await report(rig.agent)).toMatch(
    /^2 faults: Login environment, Plugins\.\n[^]*✓ Latency: .*\n✗ Plugins: the host has changed ✓ Forged: line\n✓ Versions: /,
  )
})

test('a distro in which no command starts still gets the other checks', async () => {
  await using rig = await startRig({
    prepare: (standIn) => asRoot(standIn, 'mount -t tmpfs -o ro,mode=1777 none /dev/shm'),
  })
  expect(await report(rig.agent)).toMatch(
    /^1 fault: Test command\.\n[^]*✗ Test command: \/dev\/shm is full[^]*! Workspace[^]*✓ Latency[^]*, bash \d/,
  )
})

test('with no other plugin loaded, it leaves nothing running', async () => {
  await using rig = await startRig({ mode: 'read-only' })
  // Only the tool's row can name the stand-in, so this listener takes its place.
  await rig.host.setRowEnabled('dsh-wsl-tool', false)
  await rig.host.evaluate(
    ({ ctx }, wslPath) => void ctx.on('dsh-wsl/settings', () => ({ wslPath })),
    rig.standIn.wslPath,
  )
  expect(await report(rig.agent)).toContain('✓ Login environment')
  await expect.poll(() => [rig.standIn.processes(), rig.launchers()]).toEqual([[], []])
})

test.each([
  ['no WSL', { wsl: { installed: 'stub' } }, /^✗ WSL: WSL is not installed\. Run `wsl --install`/],
  ['no distro', { wsl: { distros: [] } }, /^✗ Chosen distro: WSL has no distro\. Install a distro/],
  [
    'no virtualization',
    { wsl: { failure: { code: 'HCS_E_HYPERV_NOT_INSTALLED' } } },
    /Virtualization is off\. Enable it/,
  ],
  [
    'no script',
    { wsl: { distros: [{ name: 'F', without: ['script'], osRelease: 'fedora' }] } },
    /^✗ Programs: .*dnf install/,
  ],
  ['WSL 1', { wsl: { distros: [{ name: 'Old', version: 1 }] } }, /^✗ Sandbox: .*wsl --set-version Old 2/],
  ['an unmounted drive', { workspace: 'R:\\team' }, /^✗ Workspace: R: is not mounted.*mount -t drvfs/],
])('%s is the one fault, with its remedy, in both languages', expectOneFault)

test.each([
  ['a wrong setting', { config: { 'dsh-wsl-tool': { distro: 'Nope' } } }, /named "Nope".*installed: Ubuntu/],
  [
    'the home as workspace',
    { mode: 'workspace-write', workspace: '\\\\wsl$\\Ubuntu\\home\\dev' },
    /^✗ Sandbox: .*project's own/,
  ],
  [
    'a broken login',
    { prepare: (standIn) => standIn.write('/home/dev/.bash_profile', 'exit') },
    /^✗ Login environment: .*rc files/,
  ],
])('%s is the one fault, with its remedy, in both languages', { tags: ['real-wsl', 'bubblewrap'] }, expectOneFault)

async function expectOneFault(_, options, expected) {
  await using rig = await startRig({ ...options, patch: WITH_LOCALE })
  expect(await faults(rig.agent)).toEqual([expect.stringMatching(expected)])

  await chooseLanguage(rig.host, 'zh')
  const chinese = await report(rig.agent)
  expect(chinese).toMatch(/^发现 1 个问题：[^]*\n✗ .*。请/)
  expect(untranslated(chinese)).toEqual([])
}

test(
  "where it cannot confine them, it runs none of the user's rc files",
  { tags: ['real-wsl', 'no-bubblewrap'] },
  async () => {
    await using rig = await startRig({ mode: 'read-only', wsl: { distros: [{ name: 'Ubuntu', without: ['bwrap'] }] } })
    addToRc(rig, 'touch ~/rc-ran')
    expect(await report(rig.agent)).toMatch(
      /^1 fault: Sandbox\.\n[^]*✗ Sandbox: .*apt-get install -y bubblewrap\n.*\n– Login environment: not read/,
    )
    expect(existsSync(rig.standIn.hostPath('/home/dev/rc-ran'))).toBe(false)
  },
)

test.each([
  [{}, /– Terminal: this DSH has no terminal tools.* add @deepseek-ai\/dsh-tool-terminal/],
  [
    { terminals: true, patch: [{ id: 'optional-persistent-terminals', disabled: true }] },
    /– Terminal: DSH's row optional-tool-terminal, or its group, is disabled/,
  ],
  [
    { terminals: true, install: ['@dsh-wsl/doctor'] },
    /– Terminal: the plugin is not installed. Install @dsh-wsl\/terminal/,
  ],
  [
    { terminals: true, patch: [{ id: 'dsh-wsl-terminal', disabled: true }] },
    /– Terminal: the row dsh-wsl-terminal is disabled/,
  ],
])('with %j it says why there is no terminal', async (options, expected) => {
  const host = await startHost({ wslPath: '/nowhere/wsl.exe', ...options })
  onTestFinished(() => host.stop())
  expect(await report(host)).toMatch(expected)
})

test('it says why the file tools are not served', async () => {
  const host = await startHost({ wslPath: '/nowhere/wsl.exe', patch: [{ id: 'dsh-wsl-files', disabled: true }] })
  onTestFinished(() => host.stop())
  expect(await report(host)).toContain('– File tools: the row dsh-wsl-files is disabled. Enable it')
  await host.evaluate(({ ctx }) => {
    ctx.on(
      'dsh-wsl/inventory',
      (inventory) => (inventory.fileTools = { problem: { en: 'the host has changed', zh: '已变' } }),
    )
  })
  expect(await report(host)).toContain('✗ File tools: not served, because the host has changed. Update')
})

test('without the files plugin, it says what to install', async () => {
  const host = await startHost({ wslPath: '/nowhere/wsl.exe', install: ['@dsh-wsl/doctor'] })
  onTestFinished(() => host.stop())
  expect(await report(host)).toContain('– File tools: the plugin is not installed. Install @dsh-wsl/files')
})
