import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Bilingual, verbatim } from '@dsh-wsl/core'
import { Checklist } from './checklist.ts'
import { examineFileTools } from './file-tools.ts'
import type { Finding } from './finding.ts'
import { examineRows } from './plugin-rows.ts'
import { examineTerminal } from './terminal.ts'
import { examineVersions } from './versions.ts'

const PLUGINS: Bilingual = { en: 'Plugins', zh: '插件' }

export async function examine(ctx: Context, agent: Agent, signal: AbortSignal): Promise<Finding[]> {
  const list = new Checklist()
  const versions = await list.attempt(verbatim('WSL'), async () => {
    // Imported here because it needs host packages. If one is missing, the other checks must still run and report that.
    const { examineWsl, withRuntime } = await import('./wsl.ts')
    return withRuntime(ctx, signal, (caller) => examineWsl(list, caller, agent))
  })
  for (const check of [examineRows, examineTerminal, examineFileTools]) await list.check(PLUGINS, () => check(ctx))
  list.add(await examineVersions(ctx, versions ?? {}))
  return list.findings
}
