import type { Bilingual } from '../common/bilingual.ts'
import { findProgram } from '../protocol/distro-questions.ts'
import { installCommand, type Program } from '../worker/packages.ts'
import type { Pool } from '../worker/pool.ts'
import type { Tools } from './layout.ts'
import { seccompFilter } from './seccomp.ts'
import { selfTest } from './self-test.ts'
import { survey } from './survey.ts'

/** Why commands cannot be confined. */
export interface Obstacle {
  cause: Bilingual
  /** What the user can do about it. */
  remedy: Bilingual
  /** The remedy as a command to run as root, if there is one. */
  rootCommand?: string
}

/** Returns bubblewrap's path and the seccomp filter if they pass the self-test in this distro, or else the obstacle. */
export async function prove(pool: Pool, wslVersion: number): Promise<Tools | Obstacle> {
  const { distro } = pool
  if (wslVersion === 1) {
    return {
      cause: {
        en: `${distro} runs on WSL 1, which has no namespaces`,
        zh: `${distro} 运行在不支持命名空间的 WSL 1 上`,
      },
      remedy: {
        en: `convert it with \`wsl --set-version ${distro} 2\``,
        zh: `运行 \`wsl --set-version ${distro} 2\` 进行转换`,
      },
    }
  }
  const { architecture } = await pool.identity()
  const filter = seccompFilter(architecture)
  if (filter === undefined) {
    return {
      cause: { en: `${distro} is built for ${architecture}`, zh: `${distro} 的架构是 ${architecture}` },
      remedy: { en: 'use an x86-64 or arm64 distro', zh: '使用 x86-64 或 arm64 的发行版' },
    }
  }
  const bwrap = await pool.ask(findProgram('bwrap'))
  const missing: Program[] = bwrap === '' ? ['bubblewrap'] : []
  if ((await pool.ask(findProgram('find'))) === '') missing.push('findutils')
  if (missing.length > 0) {
    const install = await installCommand(pool, ...missing)
    return {
      cause: { en: `${distro} has no ${missing.join(' or ')}`, zh: `${distro} 中没有 ${missing.join(' 和 ')}` },
      remedy: { en: `install it as root: ${install.en}`, zh: `以 root 身份安装：${install.zh}` },
      rootCommand: install.en,
    }
  }
  const tools = { bwrap, filter }
  const fault = await selfTest(pool, tools, await survey(pool))
  if (fault === undefined) return tools
  const install = await installCommand(pool, 'bubblewrap')
  return {
    cause: {
      en: `the sandbox failed its self-test in ${distro} (${fault.en})`,
      zh: `沙箱在 ${distro} 中未通过自检（${fault.zh}）`,
    },
    remedy: {
      en: `run \`wsl --update\`, check that user namespaces are allowed, and update bubblewrap as root: ${install.en}`,
      zh: `运行 \`wsl --update\`，确认允许使用用户命名空间，并以 root 身份更新 bubblewrap：${install.zh}`,
    },
  }
}
