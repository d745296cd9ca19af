// Boots one guest and runs the lane against it. `--arm64` chooses that machine, and other arguments go to vitest.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createStandIn } from '../../src/stand-in/index.ts'
import { statePath } from '../../src/stand-in/state.ts'
import { DRIVE_FOLDERS } from '../real-wsl/claim.ts'
import { runLane } from '../real-wsl/run-lane.ts'
import { bootMachine, describeMachine } from './machine.ts'

const ARM64 = '--arm64'
const args = process.argv.slice(2)
const architecture = args.includes(ARM64) ? 'arm64' : 'amd64'

function writeWslExe(root: string): string {
  const path = join(root, 'wsl-guest.exe')
  const lines = [
    `#!${statePath(root, 'node-for-wsl.exe')} --no-warnings`,
    `require('node:module').enableCompileCache(${JSON.stringify(statePath(root, 'compile-cache'))})`,
    `require(${JSON.stringify(join(import.meta.dirname, 'wsl.ts'))}).main(${JSON.stringify(root)})`,
  ]
  writeFileSync(path, lines.join('\n'), { mode: 0o755 })
  return path
}

// It has the drives and the list of distros. Its own distro never starts.
const standIn = await createStandIn()
try {
  for (const folder of DRIVE_FOLDERS) standIn.mkdir(folder)
  standIn.write('C:\\Windows\\System32\\cmd.exe', 'MZ\n', { mode: 0o777 })
  await using _machine = await bootMachine(standIn.root, architecture)
  console.log(describeMachine(standIn.root, architecture))
  const smoke = architecture === 'arm64' ? ['tooling/lanes/'] : []
  await runLane('kernel', writeWslExe(standIn.root), [...smoke, ...args.filter((arg) => arg !== ARM64)])
} finally {
  await standIn.dispose()
}
