import { setTimeout as delay } from 'node:timers/promises'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import { type Distro, installCommand, type Started, type Target, type Wsl } from '@dsh-wsl/core'
import { sandboxPolicy, type WslSettings } from '@dsh-wsl/host'
import { fault, type Finding, good, skipped } from './finding.ts'

export interface Subject {
  wsl: Wsl
  target: Target
  policy: SandboxExecutionPolicy
  current: string
  settings: WslSettings
}

const PROBE_MS = 20_000
const WARM_CALLS = 5
const GAP_MS = 30

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function examinePrograms({ pool }: Distro): Promise<Finding> {
  // A worker that lacks any of the others does not start.
  if ((await pool.ask('type -P script')).succeeded) return good('Programs', 'bash, coreutils, util-linux and script')
  return fault('Programs', `terminals need \`script\`. Install it as root: ${await installCommand(pool, 'script')}`)
}

async function examineWorkspace({ paths }: Distro, { target, current }: Subject): Promise<Finding> {
  try {
    const path = await paths.toLinux(target.current)
    if (!(await paths.isDirectory(target.current))) {
      return fault('Workspace', `${current} would be ${path}, which is no folder for this user. Open another folder.`)
    }
    const slow = target.current.kind === 'windows' ? ', on a drive: slow from Linux, with no file-watch events' : ''
    return good('Workspace', `${current} is ${path}${slow}`)
  } catch (error) {
    return fault('Workspace', (error as Error).message)
  }
}

async function examineLogin(started: Started | undefined): Promise<Finding> {
  const topic = 'Login environment'
  if (started === undefined) return skipped(topic, 'not read, since your rc files could not be confined')
  const shell = await started.probe('printf %s "$SHELL"', AbortSignal.timeout(PROBE_MS))
  const failure = started.environmentFailure
  return failure === undefined
    ? good(topic, `read from ${shell}`)
    : fault(
        topic,
        `${failure}. Look in its rc files for a prompt, an \`exec\` or a slow step, and skip that when $TERM is dumb.`,
      )
}

async function warmLatency({ pool }: Distro, started: Started | undefined): Promise<string> {
  const samples: number[] = []
  for (let count = 0; count < WARM_CALLS; count++) {
    await delay(GAP_MS)
    samples.push(await timed(() => started?.probe(':', AbortSignal.timeout(PROBE_MS)) ?? pool.ask(':')))
  }
  return `${samples.sort((a, b) => a - b)[WARM_CALLS >> 1]?.toFixed(1)} ms for a warm ${started ? 'command' : 'round trip'}`
}

export async function* examineDistro(subject: Subject): AsyncGenerator<Finding> {
  const { wsl, target, policy, settings } = subject
  const distro = wsl.distro(target.installed, target.user)
  const coldMs = await timed(() => distro.pool.identity())
  yield good('Chosen distro', `${distro.name}, as ${(await distro.pool.identity()).user}`)
  yield await examinePrograms(distro)

  const hasFullAccess = policy.mode === 'danger-full-access'
  const place = { wsl, distro, workspaceRoot: policy.workspaceRoot, defaultDistro: settings.distro }
  const rehearsal = await distro.sandbox.rehearse(
    await sandboxPolicy(policy.mode === 'workspace-write' ? policy.mode : 'read-only', place),
  )
  const confined = 'cause' in rehearsal ? undefined : rehearsal
  yield 'cause' in rehearsal
    ? fault(
        'Sandbox',
        `${rehearsal.cause}, so outside full access each command needs approval. To mend that, ${rehearsal.remedy}`,
      )
    : good('Sandbox', `it passed its self-test; the mode is ${policy.mode}`)
  yield await examineWorkspace(distro, subject)

  const runner = hasFullAccess ? distro.unconfined : confined
  const started = await runner?.start({ command: { script: ':', directory: '/' }, sink: () => {} })
  await started?.exited
  yield await examineLogin(started)
  yield good('Latency', `${coldMs.toFixed(0)} ms to start a worker, ${await warmLatency(distro, started)}`)
}
