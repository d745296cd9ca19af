// Runs the real-WSL lane on Linux, with its setting pointed at a stand-in. Arguments go to vitest.
import { createStandIn } from '../../src/stand-in/index.ts'
import { DRIVE_FOLDERS, MARKER } from './claim.ts'
import { DISTROS } from './guest.ts'
import { runLane } from './run-lane.ts'

const NO_BUBBLEWRAP = '--without-bubblewrap'
const args = process.argv.slice(2)
const without = args.includes(NO_BUBBLEWRAP) ? ['bwrap'] : []

const standIn = await createStandIn({ distros: DISTROS.map((name) => ({ name, without })) })
try {
  for (const distro of DISTROS)
    await standIn.run(`touch ${MARKER}; rm -rf ${DRIVE_FOLDERS.join(' ')}`, { distro, user: 'root' })
  await runLane(
    'real-wsl',
    standIn.wslPath,
    args.filter((arg) => arg !== NO_BUBBLEWRAP),
  )
} finally {
  await standIn.dispose()
}
