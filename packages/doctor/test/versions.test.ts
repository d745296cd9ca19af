// @module-tag smoke
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { release } from 'node:os'
import { join } from 'node:path'
import { startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'
import { doctorReport, replaceProgram } from '../../tool-wsl/test/helpers.ts'

const versions = async ({ agent }) => /^✓ Versions: (.*)$/m.exec(await doctorReport(agent))[1].split(', ')
const { version } = JSON.parse(readFileSync(new URL('../../../bundles/all/package.json', import.meta.url), 'utf8'))
const OF_THE_HOST = [
  'DSH 0.1.0-rc.8',
  `@dsh-wsl/bundle ${version}`,
  `Node ${process.versions.node}`,
  `Linux ${release()}`,
]

test('it gives the versions that a bug report needs', async () => {
  const osRelease = 'NAME=Ubuntu\nPRETTY_NAME="Ubuntu 24.04.1 LTS"\nID=ubuntu\n'
  await using rig = await startRig({ wsl: { language: 'zh', distros: [{ name: 'Ubuntu', osRelease }] } })
  expect(await versions(rig)).toEqual([
    ...OF_THE_HOST,
    'WSL 2.6.1.0',
    `kernel ${(await rig.standIn.run('uname -r')).stdout.trim()}`,
    'Ubuntu 24.04.1 LTS',
    expect.stringMatching(/^bash \d+\.\d+\.\d+$/),
    expect.stringMatching(/^bubblewrap [\d.]+$/),
    expect.stringMatching(/^(GNU|uutils) coreutils [\d.]+$/),
  ])
})

test.each([
  ['echo "stat (uutils coreutils) 0.2.2"', 'uutils coreutils 0.2.2'],
  ['{ echo "stat: unrecognized option" >&2; exit 1; }', 'coreutils (stat)'],
])('a stat that answers --version with %s gives %s', async (answer, flavour) => {
  const script = `#!/bin/bash\n[[ $1 == --version ]] && ${answer} && exit\nexec /usr/bin/stat.real "$@"\n`
  await using rig = await startRig({ prepare: (standIn) => replaceProgram(standIn, 'stat', script) })
  expect((await versions(rig)).at(-1)).toBe(flavour)
})

test.each([
  ['starts no distro', { failure: { code: 'HCS_E_HYPERV_NOT_INSTALLED' } }, ['WSL 2.6.1.0', 'kernel 6.6.87.2-1']],
  ['is missing', { installed: 'stub' }, []],
])('where WSL %s, it gives what it can', async (_, wsl, expected) => {
  await using rig = await startRig({ wsl })
  expect(await versions(rig)).toEqual([...OF_THE_HOST, ...expected])
})

test('each package that is installed alone has its own version', async () => {
  await using rig = await startRig({ install: ['@dsh-wsl/tool-wsl', '@dsh-wsl/doctor'] })
  const file = join(rig.host.profile, 'node_modules/@dsh-wsl/tool-wsl/package.json')
  const manifest = JSON.parse(readFileSync(file, 'utf8'))
  // A new file, in case this one is a hard link into a store.
  rmSync(file)
  writeFileSync(file, JSON.stringify({ ...manifest, version: '9.8.7' }))
  expect((await versions(rig)).slice(1, 3)).toEqual([
    expect.stringMatching(/^@dsh-wsl\/doctor \d/),
    '@dsh-wsl/tool-wsl 9.8.7',
  ])
})
