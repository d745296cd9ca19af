import type { Scope } from '../host/types.ts'
import { startHost } from '../host/start-host.ts'
import { startRig } from '../rig.ts'
import { createStandIn } from '../stand-in/index.ts'
import { addLaunchPerCallTool, LAUNCH_PER_CALL } from './launch-per-call.ts'
import { median, type Row } from './measure.ts'

const BOOTS = 21
const FIRST_CALLS = 5

async function loadingCost(): Promise<Row> {
  const standIn = await createStandIn()
  const bootMs = async (install: string[]): Promise<number> => {
    const host = await startHost({ install, terminals: true, wslPath: standIn.wslPath })
    return host
      .evaluate(() => performance.getEntriesByName('host-started')[0]?.startTime ?? Number.NaN)
      .finally(() => host.stop())
  }
  const differences: number[] = []
  for (let boot = 0; boot < BOOTS; boot++) differences.push((await bootMs(['@dsh-wsl/bundle'])) - (await bootMs([])))
  await standIn.dispose()
  return { name: "Added to the host's start by the bundle", ours: median(differences), limit: 50 }
}

async function timeOneCall({ call }: Scope, tool: string): Promise<number> {
  await new Promise((resolve) => setTimeout(resolve, 700))
  const start = performance.now()
  const { text } = await call(tool, { command: 'echo hello' })
  if (text !== 'hello\n') throw new Error(text)
  return performance.now() - start
}

export async function* start(): AsyncGenerator<Row> {
  yield await loadingCost()
  for (const mode of ['danger-full-access', 'workspace-write'] as const) {
    const [ours, theirs]: [number[], number[]] = [[], []]
    for (let round = 0; round < FIRST_CALLS; round++) {
      await using rig = await startRig({ mode, prepare: (standIn) => standIn.run('true') })
      await addLaunchPerCallTool(rig)
      theirs.push(await rig.agent.evaluate(timeOneCall, 'wsl_launch'))
      ours.push(await rig.agent.evaluate(timeOneCall, 'wsl'))
    }
    const name = `First call, ${mode === 'workspace-write' ? 'with the self-test' : 'unconfined'}`
    yield { name, ours: median(ours), against: { name: LAUNCH_PER_CALL, value: median(theirs) } }
  }
}
