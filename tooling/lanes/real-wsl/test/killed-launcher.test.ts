// @module-tag real-wsl
// @module-tag kernel
import { startRig } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'
import { windowsProcesses } from '../launchers.ts'

const STUBBORN = "trap '' HUP TERM; setsid sleep 421 & nohup sleep 421 >/dev/null 2>&1 & sleep 421"

/** The system's wsl.exe starts the Store's, and that starts a wslhost.exe. */
function descendantsOf(pids) {
  if (process.platform !== 'win32' || pids.length === 0) return []
  const parents = pids.map((pid) => `ParentProcessId=${pid}`).join(' OR ')
  const children = windowsProcesses(`(Name='wsl.exe' OR Name='wslhost.exe') AND (${parents})`)
  return [...children, ...descendantsOf(children)]
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return error.code !== 'ESRCH'
  }
}

// Without bubblewrap, workspace-write runs the command unconfined once it is approved.
test.each(['danger-full-access', 'workspace-write'])(
  'in %s, killing wsl.exe leaves no process in Linux or on Windows',
  async (mode) => {
    await using rig = await startRig({ mode })
    await rig.host.answerApprovals('allowed-once')
    const call = rig.wsl(`echo ran >> runs; ${STUBBORN}`)
    await expect.poll(() => rig.running('sleep 421'), { timeout: 120_000 }).toHaveLength(3)

    const launchers = rig.launchers()
    expect(launchers).not.toEqual([])
    const tree = [...launchers, ...descendantsOf(launchers)]
    for (const pid of launchers) process.kill(pid, 'SIGKILL')

    // Each look is a client of the distro, so WSL's idle stop cannot be what ends them.
    await expect.poll(() => rig.standIn.processes()).toEqual([])
    await expect.poll(() => tree.filter(isAlive)).toEqual([])
    expect(await call).toMatchObject({ isError: true, text: expect.stringContaining('outcome is unknown') })
    expect((await rig.wsl('cat runs')).value.stdout.text).toBe('ran\n')
  },
)
