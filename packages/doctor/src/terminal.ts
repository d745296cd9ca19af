import type { Context } from '@deepseek-ai/cordis'
import type { Bilingual } from '@dsh-wsl/core'
import { takeInventory } from '@dsh-wsl/host/inventory'
import { isTerminalTools, profileRows } from '@dsh-wsl/host/loaded-rows'
import { fault, type Finding, good, skipped } from './finding.ts'
import { examineAbsentRow } from './plugin-rows.ts'

const TOPIC: Bilingual = { en: 'Terminal', zh: '终端' }
const ADD_TOOLS = '`dsh plugin --profile <profile> add @deepseek-ai/dsh-tool-terminal`'

export function examineTerminal(ctx: Context): Finding[] {
  const { terminalTypes, lacksTerminalTools } = takeInventory(ctx)
  if (terminalTypes !== undefined) {
    return [
      good(TOPIC, { en: `registered as ${terminalTypes.join(', ')}`, zh: `已注册为 ${terminalTypes.join('、')}` }),
    ]
  }
  const absent = examineAbsentRow(ctx, TOPIC, 'terminal', { en: 'for terminals', zh: '如需终端' })
  if (absent !== undefined) return absent
  if (lacksTerminalTools) {
    return [
      skipped(TOPIC, {
        en: `this DSH has no terminal tools. For terminals, update DSH, or run ${ADD_TOOLS} and restart it.`,
        zh: `此版本的 DSH 没有终端工具。如需终端，请更新 DSH，或运行 ${ADD_TOOLS} 后重启。`,
      }),
    ]
  }
  const { id } = profileRows(ctx).find((row) => isTerminalTools(row) && row.disabled)?.options ?? {}
  return [
    id === undefined
      ? fault(TOPIC, {
          en: "DSH's terminal registry has not started. Look for its error in the log of DSH.",
          zh: 'DSH 的终端注册表未启动。请在 DSH 的日志中查找它的错误。',
        })
      : skipped(TOPIC, {
          en: `DSH's row ${id}, or its group, is disabled. For terminals, remove that \`disabled\` from your cordis.patch.yml.`,
          zh: `DSH 的配置行 ${id} 或它所在的分组已禁用。如需终端，请从 cordis.patch.yml 中删除对应的 \`disabled\`。`,
        }),
  ]
}
