import { startHost } from './host/start-host.ts'
import type { CallResult, HostOptions, TestAgent, TestHost } from './host/types.ts'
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
  stop(): Promise<void>
}

export async function startRig(options: RigOptions = {}): Promise<Rig> {
  const { wsl, prepare, workspace = 'C:\\code\\app', ...hostOptions } = options
  const standIn = await createStandIn(wsl)
  try {
    await prepare?.(standIn)
    const host = await startHost({ wslPath: standIn.wslPath, scratch: `${standIn.root}/host`, ...hostOptions })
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
    stop,
    [Symbol.asyncDispose]: stop,
  }
}
