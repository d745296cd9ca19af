import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { abortable, describeError, EXPIRED, type InstalledDistro, type Wsl } from '@dsh-wsl/core'
import { type Caller, joinRuntime, settingsFor } from '@dsh-wsl/host'
import { examineDistro } from './distro.ts'
import { examineFileTools } from './file-tools.ts'
import { fault, good } from './english.ts'
import type { Finding } from './finding.ts'
import { examineTerminal } from './terminal.ts'

const ANSWER_MS = 8000

async function examineVersion({ launcher }: Wsl): Promise<Finding> {
  const reply = await launcher.run(['--version'], ANSWER_MS)
  const version = reply !== EXPIRED && reply.succeeded && /\d+(\.\d+)+/.exec(reply.text)?.[0]
  return version
    ? good('WSL', `version ${version}`)
    : fault('WSL', 'it is too old to give its version. Run `wsl --update`.')
}

function describe({ name, version, isDefault }: InstalledDistro): string {
  return `${name} (WSL ${version}${isDefault ? ", WSL's default" : ''})`
}

/** Each step needs the one before it, so the first that throws is the last. */
async function examineWsl(caller: Caller, agent: Agent, findings: Finding[]): Promise<void> {
  const { wsl } = caller.member
  let topic = 'WSL'
  try {
    const installed = await wsl.catalogue.list()
    findings.push(await examineVersion(wsl))
    if (installed.length > 0) findings.push(good('Distros', installed.map(describe).join(', ')))
    topic = 'Chosen distro'
    for await (const finding of examineDistro(caller, agent)) findings.push(finding)
  } catch (error) {
    findings.push(fault(topic, describeError(error).en))
  }
}

/** Uses the runtime that the other plugins use. Installed alone, it leaves nothing running. */
export function withRuntime<T>(ctx: Context, signal: AbortSignal, work: (caller: Caller) => Promise<T>): Promise<T> {
  const settings = settingsFor(ctx, {})
  const { member, leave } = joinRuntime(ctx, settings.wslPath)
  return abortable(signal, work({ ctx, member, settings })).finally(leave)
}

export async function examine(ctx: Context, agent: Agent, signal: AbortSignal): Promise<Finding[]> {
  const findings: Finding[] = []
  await withRuntime(ctx, signal, (caller) => examineWsl(caller, agent, findings))
  return [...findings, examineTerminal(ctx), examineFileTools(ctx)]
}
