import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Bilingual, Obstacle, UserProcess } from '@dsh-wsl/core'
import { authorize, type Caller } from '@dsh-wsl/host'
import { fault, type Finding, good, skipped } from './finding.ts'

export const SANDBOX: Bilingual = { en: 'Sandbox', zh: '沙箱' }
export const LOGIN: Bilingual = { en: 'Login environment', zh: '登录环境' }

/** The deadline of a check that runs as a command. */
export const PROBE_MS = 20_000

/** Runs an empty command as the agent's next one would run. If that would need approval, it gives the reason. */
export async function runEmptyCommand(
  caller: Caller,
  agent: Agent,
): Promise<{ process?: UserProcess; obstacle?: Obstacle }> {
  let obstacle: Obstacle | undefined
  try {
    const { spawn } = await authorize(caller, {
      agent,
      maxPlanAgeMs: 0,
      approve(need) {
        obstacle = need.obstacle
        return Promise.reject(new Error('/wsl never asks for approval.'))
      },
    })
    const process = await spawn({ script: ':', directory: '/' })
    process.stdout.resume()
    process.stderr.resume()
    await process.exited
    return { process }
  } catch (error) {
    if (obstacle === undefined) throw error
    return { obstacle }
  }
}

export function examineSandbox(obstacle: Obstacle | undefined, mode: string): Finding {
  if (obstacle === undefined) {
    return good(SANDBOX, { en: `it passed its self-test; the mode is ${mode}`, zh: `已通过自检；当前模式为 ${mode}` })
  }
  const { cause, remedy } = obstacle
  return fault(SANDBOX, {
    en: `${cause.en}, so outside full access each command needs approval. To fix that, ${remedy.en}`,
    zh: `${cause.zh}，因此除完全访问模式外，每条命令都需要批准。请${remedy.zh}`,
  })
}

/** `process` is absent where the command would have needed approval. */
export async function examineLogin(process: UserProcess | undefined): Promise<Finding> {
  if (process === undefined) {
    return skipped(LOGIN, {
      en: 'not read, since your rc files could not be confined',
      zh: '未读取，因为无法在沙箱中运行你的 rc 文件',
    })
  }
  const failure = process.environmentFailure
  if (failure !== undefined) {
    return fault(LOGIN, {
      en: `${failure.en}. Look in its rc files for a prompt, an \`exec\` or a slow step, and skip that when $TERM is dumb.`,
      zh: `${failure.zh}。请检查 rc 文件中是否有等待输入的提示、\`exec\` 或耗时的步骤，并在 $TERM 为 dumb 时跳过它。`,
    })
  }
  const shell = await process.probe('printf %s "$SHELL"', PROBE_MS)
  return good(LOGIN, { en: `read from ${shell}`, zh: `已从 ${shell} 读取` })
}
