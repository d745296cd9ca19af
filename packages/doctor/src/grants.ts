import type { Agent } from '@deepseek-ai/dsh-agent'
import { grantCounters, type Grants, isSameGrant, type Location, within, listGrants, revokeGrants } from '@dsh-wsl/core'
import { type Caller, describeGrant, findTarget, policyOf, workspaceOf } from '@dsh-wsl/host'
import { fault, good } from './english.ts'
import type { Finding } from './finding.ts'

const TOPIC = 'Granted'
const RESOLVE_MS = 5000

/** The grants may have been given under another path to the same folder. Those of this path need no answer from WSL. */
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
    ...approved.map((grant) =>
      good(TOPIC, `in ${grant.distro}, to ${describeGrant(grant).en}. \`/wsl revoke\` ends this.`),
    ),
    ...standing.map((grant) => good(TOPIC, `by a setting, to ${describeGrant(grant).en}`)),
    ...(sandbox?.refusals ?? []).map((refusal) =>
      fault('Not granted', `${refusal.en}. Take it out of the setting \`allow\`, or type \`/wsl revoke\`.`),
    ),
  ]
}

export async function revoke(caller: Caller, agent: Agent): Promise<{ kind: 'success' | 'error'; text: string }> {
  const workspace = await findWorkspace(caller, agent)
  const paths = listGrants(workspace).map(({ kind, path }) => (kind === 'folder' || kind === 'socket' ? path : kind))
  if (paths.length === 0) {
    return {
      kind: 'success',
      text: 'This workspace has no grant to revoke. One from the setting `allow` ends when you remove it there.',
    }
  }
  const revoked = `Revoked: ${paths.join(', ')}.`
  return (await revokeGrants(workspace))
    ? { kind: 'success', text: `${revoked} The commands, jobs and terminals that held a grant have ended.` }
    : {
        kind: 'error',
        text: `${revoked} Some process that held a grant may have survived. Run \`wsl --shutdown\` to end it.`,
      }
}
