import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { abortable, type Bilingual, COMMA, type InstalledDistro, joinTexts, verbatim, WslError } from '@dsh-wsl/core'
import { type Caller, joinRuntime, settingsFor } from '@dsh-wsl/host'
import type { Checklist } from './checklist.ts'
import { examineDistro } from './distro.ts'
import { fault, type Finding, good } from './finding.ts'
import type { LinuxVersions } from './versions.ts'

const WSL = verbatim('WSL')
const DISTROS: Bilingual = { en: 'Distros', zh: '发行版' }
const NO_POLICY: Bilingual = { en: 'This DSH has no service sandboxPolicy', zh: '此 DSH 缺少服务 sandboxPolicy' }

function examineVersion(version: string | undefined): Finding {
  return version === undefined
    ? fault(WSL, {
        en: 'it is too old to give its version. Run `wsl --update`.',
        zh: '版本过旧，无法报告版本号。请运行 `wsl --update`。',
      })
    : good(WSL, { en: `version ${version}`, zh: `版本 ${version}` })
}

function describe({ name, version, isDefault }: InstalledDistro): Bilingual {
  return {
    en: `${name} (WSL ${version}${isDefault ? ", WSL's default" : ''})`,
    zh: `${name}（WSL ${version}${isDefault ? '，WSL 的默认发行版' : ''}）`,
  }
}

/** Gives the versions that it could learn on the way. */
export async function examineWsl(list: Checklist, caller: Caller, agent: Agent): Promise<LinuxVersions> {
  const { catalogue } = caller.member.wsl
  const installed = await list.attempt(WSL, () => catalogue.list())
  const versions = await list.attempt(WSL, () => catalogue.versions())
  if (installed === undefined) return { ...versions }
  if (versions !== undefined) list.add(examineVersion(versions.wsl))
  if (installed.length > 0) list.add(good(DISTROS, joinTexts(installed.map(describe), COMMA)))
  return { ...versions, ...(await examineDistro(list, caller, agent)) }
}

/** Runs `work` in the shared runtime, and leaves it afterwards, so that /wsl alone keeps no worker running. */
export function withRuntime<T>(own: Context, signal: AbortSignal, work: (caller: Caller) => Promise<T>): Promise<T> {
  // Looked up instead of injected, so that /wsl still loads on a host without it, and can report that.
  const sandboxPolicy = own.get('sandboxPolicy')
  if (sandboxPolicy === undefined) throw new WslError(NO_POLICY, [])
  const ctx = own.extend({ sandboxPolicy })
  const settings = settingsFor(ctx, {})
  const { member, leave } = joinRuntime(ctx, settings.wslPath)
  return abortable(signal, work({ ctx, member, settings })).finally(leave)
}
