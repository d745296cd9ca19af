import { copyFileSync, writeFileSync } from 'node:fs'
import { startHost } from '../../src/host/start-host.ts'
import { assembleRig, type Rig, type RigOptions } from '../../src/rig.ts'
import { createStandIn, type StandIn } from '../../src/stand-in/index.ts'
import { parseWindowsPath } from '../../src/stand-in/paths.ts'
import { compileRelay } from './relay-program.ts'
import { serveRelay } from './relay-server.ts'
import { windowsRuntime } from './runtime.ts'
import { createWine } from './wine.ts'

/** There is no `wslPath`: the rows must switch on, and find wsl.exe, by themselves. */
export type WindowsRigOptions = Omit<RigOptions, 'wslPath' | 'scratch'>

const SCRATCH = 'C:\\Users\\me\\AppData\\Local\\dsh'

/** With this row the host does not boot under Wine. */
const NO_ATTACHMENTS = { id: 'attachment-local', disabled: true }

/** Like `startRig`, with the host on Windows' node.exe under Wine. `prepare` runs once wsl.exe is in place. */
export async function startWindowsRig(options: WindowsRigOptions = {}): Promise<Rig> {
  const { wsl, prepare, workspace = 'C:\\code\\app', patch = [], ...hostOptions } = options
  const standIn = await createStandIn(wsl)
  const cleanUps: (() => unknown)[] = [() => standIn.dispose()]
  async function dispose(): Promise<void> {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp()
  }

  try {
    const relay = await serveRelay(standIn)
    cleanUps.push(() => relay.close())
    const wine = await createWine(standIn)
    cleanUps.push(() => wine.stop())
    await installRelay(standIn, relay.address)
    const kind = parseWindowsPath(workspace)?.kind
    if (kind === 'drive' || kind === 'distro') standIn.mkdir(workspace)
    await prepare?.(standIn)

    const host = await startHost(
      { warmUp: true, ...hostOptions, workspace, scratch: standIn.mkdir(SCRATCH), patch: [NO_ATTACHMENTS, ...patch] },
      windowsRuntime(wine, standIn.root),
    )
    return assembleRig(standIn, host, await host.agent(), dispose)
  } catch (error) {
    await dispose()
    throw error
  }
}

async function installRelay(standIn: StandIn, address: string): Promise<void> {
  const program = standIn.hostPath('C:\\Windows\\System32\\wsl.exe')
  copyFileSync(await compileRelay(), program)
  writeFileSync(`${program}.relay`, address, { mode: 0o600 })
}
