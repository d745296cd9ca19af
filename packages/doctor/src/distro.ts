import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Bilingual, Distro } from '@dsh-wsl/core'
import { type Caller, findTarget, type FoundTarget } from '@dsh-wsl/host'
import type { Checklist } from './checklist.ts'
import { examineLogin, examineSandbox, LOGIN, runEmptyCommand, SANDBOX } from './empty-command.ts'
import { type Finding, good } from './finding.ts'
import { examineGrants, GRANTED } from './grants.ts'
import { examineHiddenServices, HIDDEN_SERVICES } from './hidden-services.ts'
import { examineLatency, LATENCY, timed } from './latency.ts'
import { examineVersionManagers, MANAGERS } from './version-managers.ts'
import type { LinuxVersions } from './versions.ts'
import { examineWorkspace, WORKSPACE } from './workspace.ts'

const DISTRO: Bilingual = { en: 'Chosen distro', zh: '所用发行版' }
const PROGRAMS: Bilingual = { en: 'Programs', zh: '所需程序' }
const COMMAND: Bilingual = { en: 'Test command', zh: '测试命令' }

interface Started {
  found: FoundTarget
  user: string
  /** Absent if a worker was running already. */
  coldMs: number | undefined
}

async function start(caller: Caller, agent: Agent): Promise<Started> {
  const found = await findTarget(caller, { agent })
  const distro = found.usual
  const coldMs = distro.hasWorker ? undefined : await timed(() => distro.identity())
  return { found, coldMs, user: (await distro.identity()).user }
}

async function examinePrograms(distro: Distro): Promise<Finding> {
  // Only `script` needs a check. The worker would not have started without the other programs.
  await distro.checkTerminalPrograms()
  return good(PROGRAMS, { en: 'bash, coreutils, util-linux and script', zh: 'bash、coreutils、util-linux 和 script' })
}

/** Gives the distro's versions, if it starts. */
export async function examineDistro(list: Checklist, caller: Caller, agent: Agent): Promise<LinuxVersions> {
  const started = await list.attempt(DISTRO, () => start(caller, agent))
  if (started === undefined) return {}
  const { found, user, coldMs } = started
  const { usual: distro, policy } = found
  list.add(good(DISTRO, { en: `${distro.name}, as ${user}`, zh: `${distro.name}，用户为 ${user}` }))
  await list.check(PROGRAMS, () => examinePrograms(distro))

  const outcome = await list.attempt(COMMAND, () => runEmptyCommand(caller, agent))
  const process = outcome?.process
  await list.check(SANDBOX, async () =>
    examineSandbox(outcome?.obstacle ?? (await distro.sandbox.findObstacle()), policy.mode),
  )
  await list.check(GRANTED, () => examineGrants(caller, agent, process?.sandbox?.grants))
  if (process) await list.check(HIDDEN_SERVICES, () => examineHiddenServices(process))
  await list.check(WORKSPACE, () => examineWorkspace(caller.ctx, agent, found))
  if (outcome) await list.check(LOGIN, () => examineLogin(process))
  if (process) await list.check(MANAGERS, () => examineVersionManagers(process))
  await list.check(LATENCY, () => examineLatency(distro, process, coldMs))
  return distro.versions().catch(() => ({}))
}
