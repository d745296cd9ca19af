// Runs the real-WSL lane on Linux, with its setting pointed at a stand-in. Arguments go to vitest.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createStandIn } from '../../src/stand-in/index.ts'
import { repositoryRoot } from '../../src/workspace.ts'
import { DRIVE_FOLDERS, MARKER } from './claim.ts'
import { DISTROS } from './guest.ts'
import { OPT_IN, WSL_SETTING } from './setting.ts'

const NO_BUBBLEWRAP = '--without-bubblewrap'
const args = process.argv.slice(2)
const without = args.includes(NO_BUBBLEWRAP) ? ['bwrap'] : []

const standIn = await createStandIn({ distros: DISTROS.map((name) => ({ name, without })) })
try {
  for (const distro of DISTROS)
    await standIn.run(`touch ${MARKER}; rm -rf ${DRIVE_FOLDERS.join(' ')}`, { distro, user: 'root' })
  const lane = [
    'run',
    '--config',
    'tooling/lanes/real-wsl/vitest.config.ts',
    ...args.filter((arg) => arg !== NO_BUBBLEWRAP),
  ]
  const vitest = spawn(process.execPath, ['node_modules/vitest/vitest.mjs', ...lane], {
    cwd: repositoryRoot,
    env: { ...process.env, [WSL_SETTING]: standIn.wslPath, [OPT_IN]: 'yes' },
    stdio: 'inherit',
  })
  await once(vitest, 'exit')
  process.exitCode = vitest.exitCode ?? 1
} finally {
  await standIn.dispose()
}
