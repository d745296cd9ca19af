import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Bilingual } from '@dsh-wsl/core'
import { currentDirectory, type FoundTarget } from '@dsh-wsl/host'
import { fault, type Finding, good, notice } from './finding.ts'

export const WORKSPACE: Bilingual = { en: 'Workspace', zh: '工作区' }

export async function examineWorkspace(
  ctx: Context,
  agent: Agent,
  { usual: { name, paths }, target, policy }: FoundTarget,
): Promise<Finding> {
  const current = await currentDirectory(ctx, agent, policy)
  const path = await paths.toLinux(target.current)
  if (!(await paths.isDirectory(target.current))) {
    return fault(WORKSPACE, {
      en: `${current} would be ${path}, which this user cannot open as a folder. Open another folder.`,
      zh: `${current} 应对应 ${path}，但该用户访问不到这个文件夹。请打开其他文件夹。`,
    })
  }
  const place = { en: `${current} is ${path}`, zh: `${current} 对应 ${path}` }
  // WSL 1 reaches a drive directly. A path in the distro can lead to a drive too.
  const isSlow = target.installed.version === 2 && (target.current.kind === 'windows' || (await paths.isOnDrive(path)))
  if (!isSlow) return good(WORKSPACE, place)
  const share = `\\\\wsl.localhost\\${name}\\…`
  return notice(WORKSPACE, {
    en: `${place.en}, on a drive: slow from Linux, with no file-watch events. If that matters, move the project into the distro and open it as ${share}`,
    zh: `${place.zh}，位于 Windows 驱动器上：从 Linux 访问较慢，也收不到文件变更事件。如有影响，请把项目移入发行版，并通过 ${share} 打开。`,
  })
}
