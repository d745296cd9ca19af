import { posix } from 'node:path'
import { type Bilingual, call, type LeftBehind, type UserProcess, VERSION_MANAGERS } from '@dsh-wsl/core'
import { PROBE_MS } from './empty-command.ts'
import { type Finding, notice } from './finding.ts'

export const MANAGERS: Bilingual = { en: 'Version managers', zh: '版本管理器' }

function describeLeftBehind(name: string, { shell }: LeftBehind): Bilingual {
  const kind = posix.basename(shell)
  const command = `\`${call(shell, '-lic', `${name} … && …`)}\``
  return {
    en: `${name} is a function of your ${kind}, and did not carry over. Commands get its default version. For another, tell the agent to use ${command}.`,
    zh: `${name} 是 ${kind} 中的函数，没有带入命令的环境。命令使用的是它的默认版本。如需其他版本，请让智能体使用 ${command}。`,
  }
}

function describeNotLoaded(name: string, file: string): Bilingual {
  return {
    en: `${name} is installed (~/${file}), but commands do not find it. Set it up in the rc files of your login shell, also when $TERM is dumb. A ~/.bash_profile has to source ~/.bashrc.`,
    zh: `${name} 已安装（~/${file}），但命令找不到它。请在登录 shell 的 rc 文件中加载它，$TERM 为 dumb 时也不要跳过。如果有 ~/.bash_profile，它必须加载 ~/.bashrc。`,
  }
}

/** Prints the files of the managers that a command does not find. Naming one brings in its function, as for any command. */
const FIND_NOT_LOADED = [...VERSION_MANAGERS]
  .flatMap(([name, { installedAs = [] }]) =>
    installedAs.map((file) => `[[ -f ~/${file} ]] && ! command -v ${name} >/dev/null && builtin echo ${file}`),
  )
  .join('\n')

export async function examineVersionManagers({
  environmentFailure,
  leftBehind,
  probe,
}: UserProcess): Promise<Finding[]> {
  // If the login failed, no manager is loaded, and that fault has been reported already.
  if (environmentFailure !== undefined) return []
  const notLoaded = (await probe(FIND_NOT_LOADED, PROBE_MS)).split('\n')
  return [...VERSION_MANAGERS].flatMap(([name, { installedAs, needsFunction }]) => {
    const file = installedAs?.find((candidate) => notLoaded.includes(candidate))
    if (leftBehind?.names.has(name) && (needsFunction || file))
      return notice(MANAGERS, describeLeftBehind(name, leftBehind))
    return file === undefined ? [] : notice(MANAGERS, describeNotLoaded(name, file))
  })
}
