// Explains why one of our plugins is not running.
import type { Context } from '@deepseek-ai/cordis'
import type { Bilingual } from '@dsh-wsl/core'
import { type RowProblem, rowProblems } from '@dsh-wsl/host/containment'
import { profileRows } from '@dsh-wsl/host/loaded-rows'
import { fault, type Finding, skipped } from './finding.ts'

function describe(problem: RowProblem): Bilingual {
  if ('error' in problem) {
    return {
      en: `it failed: ${problem.error}. Check the row's config, or update dsh-wsl and DSH.`,
      zh: `运行失败：${problem.error}。请检查该配置行，或更新 dsh-wsl 和 DSH。`,
    }
  }
  const { missingServices } = problem
  return {
    en: `it is off, because this DSH has no service ${missingServices.join(' or ')}. Enable the row that provides it, or update dsh-wsl.`,
    zh: `未启动，因为此 DSH 缺少服务 ${missingServices.join('、')}。请启用提供该服务的配置行，或更新 dsh-wsl。`,
  }
}

/** One fault for each row of ours that did not start, or that failed later. */
export function examineRows(ctx: Context): Finding[] {
  return Object.entries(rowProblems(ctx)).map(([id, problem]) =>
    fault({ en: `Row ${id}`, zh: `配置行 ${id}` }, describe(problem)),
  )
}

/** `undefined` if the plugin's row is running. Empty if `examineRows` has the reason. */
export function examineAbsentRow(
  ctx: Context,
  topic: Bilingual,
  plugin: string,
  purpose: Bilingual,
): Finding[] | undefined {
  const id = `dsh-wsl-${plugin}`
  if (id in rowProblems(ctx)) return []
  const row = profileRows(ctx).find(({ options }) => options.id === id)
  if (row === undefined) {
    const en = `the plugin is not installed. Install @dsh-wsl/${plugin} ${purpose.en}.`
    return [skipped(topic, { en, zh: `插件未安装。${purpose.zh}，请安装 @dsh-wsl/${plugin}。` })]
  }
  if (!row.disabled) return undefined
  const en = `the row ${id} is disabled. Enable it ${purpose.en}.`
  return [skipped(topic, { en, zh: `配置行 ${id} 已禁用。${purpose.zh}，请启用它。` })]
}
