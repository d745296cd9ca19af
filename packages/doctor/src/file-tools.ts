import type { Context } from '@deepseek-ai/cordis'
import type { Bilingual } from '@dsh-wsl/core'
import { takeInventory } from '@dsh-wsl/host'
import { fault, type Finding, good, skipped } from './finding.ts'
import { findRow } from './host-rows.ts'

const TOPIC: Bilingual = { en: 'File tools', zh: '文件工具' }
const PURPOSE: Bilingual = { en: 'to edit and search files in a distro', zh: '如需编辑和搜索发行版中的文件' }

export function examineFileTools(ctx: Context): Finding {
  const { fileTools } = takeInventory(ctx)
  if (fileTools?.problem !== undefined) {
    return fault(TOPIC, {
      en: `not served, because ${fileTools.problem}. Update dsh-wsl, or disable the row dsh-wsl-files.`,
      zh: `未接管，原因：${fileTools.problem}。请更新 dsh-wsl，或禁用配置行 dsh-wsl-files。`,
    })
  }
  if (fileTools !== undefined) return good(TOPIC, { en: 'served inside the distro', zh: '在发行版内执行' })

  const row = findRow(ctx, 'dsh-wsl-files')
  if (row === undefined) {
    return skipped(TOPIC, {
      en: `the plugin is not installed. Install @dsh-wsl/files ${PURPOSE.en}.`,
      zh: `插件未安装。${PURPOSE.zh}，请安装 @dsh-wsl/files。`,
    })
  }
  return row.disabled
    ? skipped(TOPIC, {
        en: `the row dsh-wsl-files is disabled. Enable it ${PURPOSE.en}.`,
        zh: `配置行 dsh-wsl-files 已禁用。${PURPOSE.zh}，请启用它。`,
      })
    : fault(TOPIC, {
        en: "the row dsh-wsl-files did not load. Look for its error in the host's log.",
        zh: '配置行 dsh-wsl-files 未能加载。请在 DSH 的日志中查找它的错误。',
      })
}
