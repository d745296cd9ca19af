import { posix } from 'node:path'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { type Bilingual, joinTexts, SPACE } from '@dsh-wsl/core'
import { type ApprovalNeed, describeGrant, escapeInvisible, literal } from '@dsh-wsl/host'
import type { Arguments } from './arguments.ts'

/** The host's prompt shows the command of a direct call, but not that of a call from `run_code`. */
export const isCommandUnseen = ({ parent }: ToolExecution): boolean => parent !== undefined

/** Starts by saying how long the grants last, since the host's button says "Allow once". */
function aboutGrants({ grants, policy }: ApprovalNeed): Bilingual {
  const workspace = literal(policy.workspaceRoot)
  const access = joinTexts(grants.map(describeGrant), { en: '; and ', zh: '；还可以' })
  return {
    en: `This lasts until DSH restarts or you type /wsl revoke. In the workspace ${workspace}, every agent may ${access.en}.`,
    zh: `此授权将一直有效，直到 DSH 重启或你输入 /wsl revoke。在工作区 ${workspace} 中，所有智能体都可以${access.zh}。`,
  }
}

async function aboutPlace(
  { usual, otherUser, target: { directory } }: ApprovalNeed,
  signal: AbortSignal,
): Promise<Bilingual> {
  const user = otherUser ?? (await usual.identity(signal)).user
  const isOthersHome = otherUser !== undefined && directory.kind === 'home'
  const path = isOthersHome ? posix.join(`~${user}`, directory.path) : await usual.paths.toLinux(directory, signal)
  return {
    en: `Run this command in the WSL distro ${usual.name} as ${user}, in ${literal(path)}.`,
    zh: `在 WSL 发行版 ${usual.name} 中以 ${user} 的身份运行此命令，目录为 ${literal(path)}。`,
  }
}

function aboutConfinement({ confinedTo, grants }: ApprovalNeed): Bilingual {
  if (confinedTo === undefined) {
    return {
      en: 'It is unconfined: it can change anything in Linux and in Windows that this user can.',
      zh: '它不受沙箱限制：该用户在 Linux 和 Windows 中能更改的一切，它都能更改。',
    }
  }
  return {
    en: `It is confined to ${confinedTo}: it can change the workspace${grants.length > 0 ? ' and use that access' : ''}.`,
    zh: `它受 ${confinedTo} 沙箱限制：可以更改工作区${grants.length > 0 ? '，并使用上述权限' : ''}。`,
  }
}

/** The text of an approval. It must show everything that affects what runs, unless the host's prompt already does. */
export async function reasonFor(exec: ToolExecution, args: Arguments, need: ApprovalNeed): Promise<Bilingual> {
  const { command, justification = '', stdin = '' } = args
  const cause = need.obstacle?.cause
  const sentences = [
    need.grants.length > 0 && aboutGrants(need),
    await aboutPlace(need, exec.signal),
    aboutConfinement(need),
    // The cause can name a path that an agent chose.
    cause !== undefined && {
      en: `It cannot be confined, because ${escapeInvisible(cause.en)}.`,
      zh: `无法使用沙箱的原因：${escapeInvisible(cause.zh)}。`,
    },
    isCommandUnseen(exec) && { en: `The command is ${literal(command)}.`, zh: `命令为 ${literal(command)}。` },
    justification.trim() !== '' && {
      en: `The agent says ${literal(justification)}.`,
      zh: `智能体给出的理由是 ${literal(justification)}。`,
    },
    stdin !== '' && { en: `Its stdin is ${literal(stdin)}`, zh: `标准输入为 ${literal(stdin)}` },
  ]
  return joinTexts(
    sentences.filter((sentence) => sentence !== false),
    SPACE,
  )
}
