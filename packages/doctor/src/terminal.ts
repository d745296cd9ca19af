import type { Context } from '@deepseek-ai/cordis'
import type { Bilingual } from '@dsh-wsl/core'
import { takeInventory } from '@dsh-wsl/host'
import { TERMINAL_GROUP } from '@dsh-wsl/host/terminal-group'
import { fault, type Finding, good, skipped } from './finding.ts'
import { findRow } from './host-rows.ts'

const TOPIC: Bilingual = { en: 'Terminal', zh: '终端' }

export function examineTerminal(ctx: Context): Finding {
  const { terminalTypes } = takeInventory(ctx)
  if (terminalTypes !== undefined) {
    return good(TOPIC, { en: `registered as ${terminalTypes.join(', ')}`, zh: `已注册为 ${terminalTypes.join('、')}` })
  }

  const group = findRow(ctx, TERMINAL_GROUP.id)
  const own = findRow(ctx, 'dsh-wsl-terminal')
  if (group === undefined || group.disabled) {
    return skipped(TOPIC, {
      en: "the host's terminal bundle is off. For terminals, enable it, then remove and add dsh-wsl again.",
      zh: 'DSH 的终端插件包未启用。如需终端，请先启用它，再移除并重新添加 dsh-wsl。',
    })
  }
  if (own === undefined) {
    return fault(TOPIC, {
      en: "our row is not in the host's terminal group. Install @dsh-wsl/terminal, or remove and add dsh-wsl again so that it comes after the terminal bundle.",
      zh: 'DSH 的终端分组中没有本插件的配置行。请安装 @dsh-wsl/terminal，或移除并重新添加 dsh-wsl，使其排在终端插件包之后。',
    })
  }
  return own.disabled
    ? skipped(TOPIC, {
        en: 'the row dsh-wsl-terminal is disabled. Enable it for terminals.',
        zh: '配置行 dsh-wsl-terminal 已禁用。如需终端，请启用它。',
      })
    : fault(TOPIC, {
        en: "the row dsh-wsl-terminal did not load. Look for its error in the host's log.",
        zh: '配置行 dsh-wsl-terminal 未能加载。请在 DSH 的日志中查找它的错误。',
      })
}
