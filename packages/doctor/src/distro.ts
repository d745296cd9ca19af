import { setTimeout as delay } from 'node:timers/promises'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { describeError, type Distro, type Obstacle, type UserProcess } from '@dsh-wsl/core'
import { authorize, type Caller, currentDirectory, findTarget, type FoundTarget } from '@dsh-wsl/host'
import { fault, good, skipped } from './english.ts'
import type { Finding } from './finding.ts'
import { examineGrants } from './grants.ts'

const PROBE_MS = 20_000
const WARM_CALLS = 5
const GAP_MS = 30

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

function examinePrograms(distro: Distro): Promise<Finding> {
  // A worker that lacks any of the others does not start.
  return distro.checkTerminalPrograms().then(
    () => good('Programs', 'bash, coreutils, util-linux and script'),
    (error: Error) => fault('Programs', describeError(error).en),
  )
}

/** Runs an empty command as the agent's next one would run. If that would need approval, it gives the reason. */
async function runEmptyCommand(caller: Caller, agent: Agent): Promise<UserProcess | Obstacle> {
  let obstacle: Obstacle | undefined
  try {
    const { spawn } = await authorize(caller, {
      agent,
      maxPlanAgeMs: 0,
      approve(need) {
        obstacle = need.obstacle
        return Promise.reject(new Error('/wsl never asks for approval.'))
      },
    })
    const process = await spawn({ script: ':', directory: '/' })
    process.stdout.resume()
    process.stderr.resume()
    await process.exited
    return process
  } catch (error) {
    if (obstacle === undefined) throw error
    return obstacle
  }
}

function examineSandbox(obstacle: Obstacle | undefined, mode: string): Finding {
  if (obstacle === undefined) return good('Sandbox', `it passed its self-test; the mode is ${mode}`)
  const { cause, remedy } = obstacle
  return fault('Sandbox', `${cause.en}, so outside full access each command needs approval. To fix that, ${remedy.en}`)
}

async function examineWorkspace({ usual: { paths }, target }: FoundTarget, current: string): Promise<Finding> {
  try {
    const path = await paths.toLinux(target.current)
    if (!(await paths.isDirectory(target.current))) {
      return fault('Workspace', `${current} would be ${path}, which is no folder for this user. Open another folder.`)
    }
    const slow = target.current.kind === 'windows' ? ', on a drive: slow from Linux, with no file-watch events' : ''
    return good('Workspace', `${current} is ${path}${slow}`)
  } catch (error) {
    return fault('Workspace', describeError(error).en)
  }
}

async function examineLogin(process: UserProcess | undefined): Promise<Finding> {
  const topic = 'Login environment'
  if (process === undefined) return skipped(topic, 'not read, since your rc files could not be confined')
  const failure = process.environmentFailure
  return failure === undefined
    ? good(topic, `read from ${await process.probe('printf %s "$SHELL"', PROBE_MS)}`)
    : fault(
        topic,
        `${failure.en}. Look in its rc files for a prompt, an \`exec\` or a slow step, and skip that when $TERM is dumb.`,
      )
}

async function warmLatency(distro: Distro, process: UserProcess | undefined): Promise<string> {
  const samples: number[] = []
  for (let count = 0; count < WARM_CALLS; count++) {
    await delay(GAP_MS)
    samples.push(await timed(() => process?.probe(':', PROBE_MS) ?? distro.ping()))
  }
  return `${samples.sort((a, b) => a - b)[WARM_CALLS >> 1]?.toFixed(1)} ms for a warm ${process ? 'command' : 'round trip'}`
}

export async function* examineDistro(caller: Caller, agent: Agent): AsyncGenerator<Finding> {
  const found = await findTarget(caller, { agent })
  const { usual: distro, policy } = found
  const coldMs = distro.hasWorker ? undefined : await timed(() => distro.identity())
  yield good('Chosen distro', `${distro.name}, as ${(await distro.identity()).user}`)
  yield await examinePrograms(distro)

  const outcome = await runEmptyCommand(caller, agent)
  const process = 'cause' in outcome ? undefined : outcome
  yield examineSandbox('cause' in outcome ? outcome : await distro.sandbox.findObstacle(), policy.mode)
  yield* await examineGrants(caller, agent, process?.sandbox?.grants)
  yield await examineWorkspace(found, await currentDirectory(caller.ctx, agent, policy))
  yield await examineLogin(process)
  const start = coldMs === undefined ? '' : `${coldMs.toFixed(0)} ms to start a worker, `
  yield good('Latency', start + (await warmLatency(distro, process)))
}
