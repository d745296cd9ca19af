import { startHost } from './host/start-host.ts'
import type { CallResult, HostOptions, TestAgent, TestHost } from './host/types.ts'
import { openRealWsl } from '../lanes/real-wsl/back-end.ts'
import { liveLaunchers } from '../lanes/real-wsl/launchers.ts'
import { configuredWsl } from '../lanes/real-wsl/setting.ts'
import { createStandIn, type StandIn, type StandInOptions } from './stand-in/index.ts'

export interface RigOptions extends HostOptions {
  readonly wsl?: Partial<StandInOptions>
  /** Runs before the host starts. */
  readonly prepare?: (standIn: StandIn) => unknown
}

/** The real host beside a stand-in WSL, with an agent whose workspace is `C:\code\app` unless another is given. */
export interface Rig extends AsyncDisposable {
  readonly standIn: StandIn
  readonly host: TestHost
  readonly agent: TestAgent
  /** Calls the `wsl` tool as that agent. */
  wsl(command: string, args?: object, signal?: AbortSignal): Promise<CallResult>
  /** The distro's processes whose command line is exactly this. */
  running(commandLine: string): number[]
  /** How many times wsl.exe was started to run something in a distro. */
  workerLaunches(): number
  /** The pids of the wsl.exe processes that are alive. */
  launchers(): number[]
  stop(): Promise<void>
}

/** Where `DSH_WSL_TEST_EXE` names a wsl.exe, that WSL takes the stand-in's place. See docs/contributing/real-wsl.md. */
export async function startRig(options: RigOptions = {}): Promise<Rig> {
  const { wsl, prepare, workspace = 'C:\\code\\app', ...hostOptions } = options
  const realWsl = configuredWsl()
  const standIn = realWsl === undefined ? await createStandIn(wsl) : openRealWsl(realWsl, wsl)
  try {
    await prepare?.(standIn)
    const scratch = standIn.hostPath(`${standIn.root}/host`)
    const host = await startHost({ wslPath: standIn.wslPath, scratch, ...hostOptions })
    return assembleRig(standIn, host, await host.agent({ workspace }), () => standIn.dispose())
  } catch (error) {
    await standIn.dispose()
    throw error
  }
}

/** `dispose` removes all that lies around the host, once that has stopped. */
export function assembleRig(standIn: StandIn, host: TestHost, agent: TestAgent, dispose: () => Promise<void>): Rig {
  const stop = (): Promise<void> => host.stop().finally(dispose)
  return {
    standIn,
    host,
    agent,
    wsl: (command, args, signal) => agent.call('wsl', { command, ...args }, { signal }),
    running: (commandLine) =>
      standIn.processes().flatMap(({ pid, argv }) => (argv.join(' ') === commandLine ? [pid] : [])),
    workerLaunches: () => standIn.launches().filter(({ args }) => args.includes('--exec')).length,
    launchers: () => liveLaunchers(standIn.wslPath, host.pid),
    stop,
    [Symbol.asyncDispose]: stop,
  }
}
