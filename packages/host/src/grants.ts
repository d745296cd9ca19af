import { type AllowEntry, type Bilingual, type Grant, isSameGrant, type Runner } from '@dsh-wsl/core'
import { literal } from './approval.ts'

const DOCKER: Bilingual = {
  en: 'which amounts to root in Linux and to all your files in Windows',
  zh: '这相当于拥有 Linux 的 root 权限，并能访问你在 Windows 中的所有文件',
}
const ANY_SERVER: Bilingual = {
  en: 'and so do whatever its server does for you, outside the sandbox',
  zh: '从而在沙箱之外执行该服务能为你执行的任何操作',
}

/** Describes a grant and its risk. The text completes "The agent may …" and "智能体可以…". */
export function describeGrant(grant: Grant): Bilingual {
  const path = literal(grant.path ?? '')
  const at = grant.path === undefined ? { en: '', zh: '' } : { en: ` (now at ${path})`, zh: `（当前位于 ${path}）` }
  switch (grant.kind) {
    case 'folder':
      return grant.isNew
        ? { en: `make and write anywhere in the folder ${path}`, zh: `创建文件夹 ${path} 并在其中任意写入` }
        : { en: `write anywhere in the folder ${path}`, zh: `在文件夹 ${path} 中任意写入` }
    case 'git':
      return {
        en: `write all of the git directory ${path}, with its hooks, its config and any worktree inside it, which can make git run code later`,
        zh: `写入整个 git 目录 ${path}，包括其中的钩子、配置和工作树，这可能让 git 在以后运行代码`,
      }
    case 'ssh-agent':
      return {
        en: `use your ssh-agent${at.en}, and so sign and log in with every key in it`,
        zh: `使用你的 ssh-agent${at.zh}，从而用其中的任何密钥签名和登录`,
      }
    case 'gpg-agent':
      return {
        en: `use your gpg-agent${at.en}, and so sign and decrypt with every key in it`,
        zh: `使用你的 gpg-agent${at.zh}，从而用其中的任何密钥签名和解密`,
      }
    case 'docker':
      return { en: `use Docker${at.en}, ${DOCKER.en}`, zh: `使用 Docker${at.zh}，${DOCKER.zh}` }
    case 'socket': {
      const meaning = /docker|podman|containerd|lxd|incus/i.test(grant.path) ? DOCKER : ANY_SERVER
      return { en: `connect to the socket ${path}, ${meaning.en}`, zh: `连接套接字 ${path}，${meaning.zh}` }
    }
  }
}

/** The grants that the entries would add to the runner's sandbox. It throws if one may not be granted. */
export async function proposeGrants(
  runner: Runner,
  entries: readonly AllowEntry[],
  request: Parameters<Runner['loginPath']>[0],
): Promise<Grant[]> {
  const loginPath = await runner.loginPath(request)
  const proposed: Grant[] = []
  for (const entry of entries) {
    const grant = await runner.grants?.propose(entry, loginPath)
    if (grant !== undefined && !proposed.some((other) => isSameGrant(other, grant))) proposed.push(grant)
  }
  return proposed
}
