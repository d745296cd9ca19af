import { type Bilingual, type Service, SERVICES, type UserProcess } from '@dsh-wsl/core'
import { PROBE_MS } from './empty-command.ts'
import { type Finding, notice } from './finding.ts'

export const HIDDEN_SERVICES: Bilingual = { en: 'Hidden services', zh: '被隐藏的服务' }

/** systemd opens sockets for both agents under /run/user, also for a user who has never used either. */
async function isInUse(service: Service, socket: string, { probe }: UserProcess): Promise<boolean> {
  const prints = async (script: string): Promise<boolean> => (await probe(script, PROBE_MS)) !== ''
  if (service === 'gpg-agent') return prints('compgen -G "${GNUPGHOME:-$HOME/.gnupg}/private-keys-v1.d/*.key"')
  if (service === 'ssh-agent' && socket.startsWith('/run/user/')) return prints('printf %s "$SSH_AUTH_SOCK"')
  return true
}

function describe(service: Service, socket: string, takesGrants: boolean): Bilingual {
  const allow = `\`allow: ["${service}"]\``
  const mode = takesGrants
    ? { en: 'The', zh: '' }
    : { en: 'In workspace-write, the', zh: '在 workspace-write 模式下，' }
  return {
    en: `the sandbox hides ${service}, at ${socket}. ${mode.en} agent can ask you for it with ${allow}, or you can set that on the row dsh-wsl-tool.`,
    zh: `沙箱隐藏了位于 ${socket} 的 ${service}。${mode.zh}智能体可以用 ${allow} 向你申请，你也可以把它写入配置行 dsh-wsl-tool。`,
  }
}

/** What the user has outside the sandbox, and a command cannot reach. */
export async function examineHiddenServices(process: UserProcess): Promise<Finding[]> {
  const { sandbox } = process
  if (sandbox === undefined) return []
  const findings: Finding[] = []
  for (const service of SERVICES) {
    const socket = await sandbox.evidence.findClosedService(service)
    if (socket !== undefined && (await isInUse(service, socket, process))) {
      findings.push(notice(HIDDEN_SERVICES, describe(service, socket, sandbox.grants !== undefined)))
    }
  }
  return findings
}
