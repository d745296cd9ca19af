import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { abortable, EXPIRED, type InstalledDistro, resolveTarget, type Wsl } from '@dsh-wsl/core'
import { createWsl, currentDirectory, policyOf, settingsFor, type WslSettings } from '@dsh-wsl/host'
import { examineDistro } from './distro.ts'
import { fault, type Finding, good } from './finding.ts'
import { examineTerminal } from './terminal.ts'

const ANSWER_MS = 8000

async function examineVersion({ launcher }: Wsl): Promise<Finding> {
  const reply = await launcher.ask(['--version'], ANSWER_MS)
  const version = reply !== EXPIRED && reply.succeeded && /\d+(\.\d+)+/.exec(reply.text)?.[0]
  return version
    ? good('WSL', `version ${version}`)
    : fault('WSL', 'it is too old to give its version. Run `wsl --update`.')
}

function describe({ name, version, isDefault }: InstalledDistro): string {
  return `${name} (WSL ${version}${isDefault ? ", WSL's default" : ''})`
}

/** Each step needs the one before it, so the first that throws is the last. */
async function examineWsl(
  ctx: Context,
  agent: Agent,
  wsl: Wsl,
  settings: WslSettings,
  findings: Finding[],
): Promise<void> {
  let topic = 'WSL'
  try {
    const installed = await wsl.catalogue.list()
    findings.push(await examineVersion(wsl))
    if (installed.length > 0) findings.push(good('Distros', installed.map(describe).join(', ')))
    topic = 'Chosen distro'
    const policy = policyOf(ctx, agent)
    const current = await currentDirectory(ctx, agent, policy)
    const target = await resolveTarget(wsl.catalogue, { current, settings })
    for await (const finding of examineDistro({ wsl, target, policy, current, settings })) findings.push(finding)
  } catch (error) {
    findings.push(fault(topic, (error as Error).message))
  }
}

/** Works on a WSL of its own, so that the cold start is real and nothing stays running. */
export async function examine(ctx: Context, agent: Agent, signal: AbortSignal): Promise<Finding[]> {
  const settings = settingsFor(ctx, {})
  const wsl = createWsl(settings)
  const findings: Finding[] = []
  try {
    await abortable(signal, examineWsl(ctx, agent, wsl, settings, findings))
  } finally {
    await wsl.close()
  }
  return [...findings, examineTerminal(ctx)]
}
