import type { Context } from '@deepseek-ai/cordis'
import type { Bilingual } from '@dsh-wsl/core'
import { takeInventory } from '@dsh-wsl/host/inventory'
import { fault, type Finding, good } from './finding.ts'
import { examineAbsentRow } from './plugin-rows.ts'

const TOPIC: Bilingual = { en: 'File tools', zh: '文件工具' }
const PURPOSE: Bilingual = { en: 'to edit and search files in a distro', zh: '如需编辑和搜索发行版中的文件' }

export function examineFileTools(ctx: Context): Finding[] {
  const { fileTools } = takeInventory(ctx)
  if (fileTools === undefined) {
    const en = 'the row dsh-wsl-files did not load. Look for its error in the log of DSH.'
    const zh = '配置行 dsh-wsl-files 未能加载。请在 DSH 的日志中查找它的错误。'
    return examineAbsentRow(ctx, TOPIC, 'files', PURPOSE) ?? [fault(TOPIC, { en, zh })]
  }
  const { problem } = fileTools
  if (problem === undefined) return [good(TOPIC, { en: 'served inside the distro', zh: '在发行版内执行' })]
  return [
    fault(TOPIC, {
      en: `not served, because ${problem.en}. Update dsh-wsl, or disable the row dsh-wsl-files.`,
      zh: `未接管，因为${problem.zh}。请更新 dsh-wsl，或禁用配置行 dsh-wsl-files。`,
    }),
  ]
}
