import type { Bilingual } from '../common/bilingual.ts'
import { EXPIRED } from '../common/deadline.ts'
import { WslError } from '../common/problem.ts'
import { call } from '../protocol/bash.ts'
import type { Identity } from '../protocol/identity.ts'
import type { Command } from '../protocol/shell.ts'
import { nonce } from '../protocol/worker-script.ts'
import { collect } from '../worker/collect.ts'
import type { LinuxProcess, Refusal } from '../worker/spawn.ts'
import { carriedEnvironment, carriedState } from './carry-rules.ts'
import { Definitions } from './definitions.ts'
import { parseReport, type Report, reportScript } from './report.ts'

/** The functions and aliases of a login shell that is not bash, or of one that has too many to read. */
export interface LeftBehind {
  shell: string
  names: ReadonlySet<string>
}

export interface LoginEnvironment {
  variables: ReadonlyMap<string, string>
  hasPnpm?: boolean
  /** How to call direnv, if the user has it. */
  direnv?: string | undefined
  definitions?: Definitions
  leftBehind?: LeftBehind
  /** Why `variables` is only WSL's base environment. */
  failure?: Bilingual
}

const CAPTURE_MS = 5000

function environmentOf(report: Report, shell: string): LoginEnvironment {
  const { hasPnpm, direnv, bash } = report
  const environment = { variables: carriedEnvironment(report), hasPnpm, direnv }
  if (bash !== undefined) return { ...environment, definitions: new Definitions(carriedState(bash, report)) }
  return { ...environment, leftBehind: { shell, names: new Set(report.names) } }
}

/**
 * Asks the user's interactive login shell for its environment; the stock .bashrc does nothing for any other kind.
 * This runs the user's rc files, so `spawn` must give it exactly the access of the command that needs it.
 */
export async function captureLoginEnvironment(
  identity: Identity,
  spawn: (command: Command) => Promise<LinuxProcess | Refusal>,
): Promise<LoginEnvironment | Refusal> {
  const shell = identity.environment.get('SHELL') ?? '/bin/bash'
  const fence = nonce()
  const script = `builtin cd; ${call('exec', shell, '-l', '-i', '-c', reportScript(shell, fence))}`
  const process = await spawn({ script, directory: '/', isInteractive: true })
  if ('reason' in process) return process
  const { stdout, exit } = await collect(process, CAPTURE_MS)
  if (exit !== EXPIRED && exit.lost) {
    throw new WslError(
      {
        en: 'WSL stopped while the login environment was read, so the command did not run',
        zh: '读取登录环境时 WSL 停止了，命令未运行',
      },
      [{ by: 'agent', action: { en: 'try again', zh: '重试' } }],
    )
  }

  const report = parseReport(stdout, fence)
  if (report !== undefined) return environmentOf(report, shell)
  const cause =
    exit === EXPIRED
      ? { en: `did not finish starting in ${CAPTURE_MS / 1000} s`, zh: `未在 ${CAPTURE_MS / 1000} 秒内完成启动` }
      : { en: 'ended before it ran a command', zh: '在运行命令之前就退出了' }
  return {
    variables: identity.environment,
    failure: { en: `the login shell ${shell} ${cause.en}`, zh: `登录 shell ${shell} ${cause.zh}` },
  }
}
