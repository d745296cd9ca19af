import type { Agent } from '@deepseek-ai/dsh-agent'
import { COMMA, grantCounters, isSameGrant, joinTexts, listGrants, revokeGrants, verbatim, within } from '@dsh-wsl/core'
import type { Bilingual, Grants, Location } from '@dsh-wsl/core'
import { type Caller, describeGrant, findTarget, policyOf, workspaceOf } from '@dsh-wsl/host'
import { fault, type Finding, good } from './finding.ts'
import type { Answer } from './report.ts'

export const GRANTED: Bilingual = { en: 'Granted', zh: '已授权' }
const NOT_GRANTED: Bilingual = { en: 'Not granted', zh: '未授权' }
const RESOLVE_MS = 5000

/** Grants may be stored under another path to the same folder. WSL is asked only if this path has none. */
async function findWorkspace(caller: Caller, agent: Agent): Promise<Location> {
  const workspace = await workspaceOf(policyOf(caller.ctx, agent))
  if (grantCounters().changes > 0 && listGrants(workspace).length === 0) {
    const noted = findTarget(caller, { agent }).then(({ usual }) => usual.sandbox.noteWorkspace(workspace))
    await within(RESOLVE_MS, noted).catch(() => {})
  }
  return workspace
}

/** `sandbox` is that of the chosen distro, if it has one. It also knows the standing grants. */
export async function examineGrants(caller: Caller, agent: Agent, sandbox: Grants | undefined): Promise<Finding[]> {
  const approved = listGrants(await findWorkspace(caller, agent))
  const standing = sandbox?.inForce.filter((grant) => !approved.some((other) => isSameGrant(other, grant))) ?? []
  return [
    ...approved.map((grant) => {
      const { en, zh } = describeGrant(grant)
      return good(GRANTED, {
        en: `in ${grant.distro}, to ${en}. \`/wsl revoke\` ends this.`,
        zh: `在 ${grant.distro} 中，智能体可以${zh}。输入 \`/wsl revoke\` 可撤销。`,
      })
    }),
    ...standing
      .map(describeGrant)
      .map(({ en, zh }) => good(GRANTED, { en: `by a setting, to ${en}`, zh: `根据配置，智能体可以${zh}` })),
    ...(sandbox?.refusals ?? []).map(({ en, zh }) =>
      fault(NOT_GRANTED, {
        en: `${en}. Take it out of the setting \`allow\`, or type \`/wsl revoke\`.`,
        zh: `${zh}。请把它从配置项 \`allow\` 中移除，或输入 \`/wsl revoke\`。`,
      }),
    ),
  ]
}

const NOTHING_TO_REVOKE: Bilingual = {
  en: 'This workspace has no grant to revoke. One from the setting `allow` ends when you remove it there.',
  zh: '此工作区没有可撤销的授权。来自配置项 `allow` 的授权，从配置中移除后即失效。',
}

export async function revoke(caller: Caller, agent: Agent): Promise<Answer> {
  const workspace = await findWorkspace(caller, agent)
  const names = listGrants(workspace).map(({ kind, path }) => (kind === 'folder' || kind === 'socket' ? path : kind))
  if (names.length === 0) return { kind: 'success', text: NOTHING_TO_REVOKE }
  const haveEnded = await revokeGrants(workspace)
  const revoked = joinTexts(names.map(verbatim), COMMA)
  const outcome = haveEnded
    ? {
        en: 'The commands, jobs and terminals that held a grant have ended.',
        zh: '持有授权的命令、后台任务和终端均已结束。',
      }
    : {
        en: 'Some process that held a grant may have survived. Run `wsl --shutdown` to end it.',
        zh: '可能仍有持有授权的进程在运行。请运行 `wsl --shutdown` 将其结束。',
      }
  return {
    kind: haveEnded ? 'success' : 'error',
    text: { en: `Revoked: ${revoked.en}. ${outcome.en}`, zh: `已撤销：${revoked.zh}。${outcome.zh}` },
  }
}
