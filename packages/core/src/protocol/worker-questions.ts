// The questions by which a worker and its supervisor are run.
import { verbatim } from '../common/bilingual.ts'
import { call } from './bash.ts'
import { type Identity, parseEnvironment } from './identity.ts'
import type { Recipe, SandboxLaunch, StartFailure } from './recipe.ts'
import { ANSWER_MS, type Question, question, writeRequest } from './requests.ts'
import { launchVariables } from './sandbox-questions.ts'
import { setupText } from './shell.ts'

export const ping: Question<void> = {
  bash: 'reply',
  task: { en: 'answer', zh: '响应' },
  deadlineMs: 3000,
  parse: () => {},
}

export const identify: Question<{ identity: Identity; missing: string }> = {
  bash: 'identify',
  task: { en: 'look for its programs', zh: '查找所需的程序' },
  deadlineMs: ANSWER_MS,
  parse([missing = '', ids = '', machine = '', ...entries]) {
    const environment = parseEnvironment(entries)
    const [uid = 0, gid = 0] = ids.split(' ').map(Number)
    const user = environment.get('USER') ?? `uid ${uid}`
    const home = environment.get('HOME') ?? '/'
    return {
      identity: { user, uid, gid, home, architecture: machine.replace(/-.*/, ''), environment },
      missing: missing.trim(),
    }
  },
}

export interface Starter {
  session: number
  pid: number
}

export function startSupervisor(
  { setup }: Recipe,
  sandbox: SandboxLaunch | undefined,
): Question<Starter | StartFailure> {
  const start = call('start_supervisor', setupText(setup))
  return {
    bash: sandbox ? `${launchVariables(sandbox)}\n${start}` : start,
    task: sandbox ? { en: 'start the sandbox', zh: '启动沙箱' } : { en: 'start a shell', zh: '启动 shell' },
    deadlineMs: ANSWER_MS,
    parse: ([session, pid, complaint = '']) =>
      pid
        ? { session: Number(session), pid: Number(pid) }
        : { reason: session ? 'no-starter' : 'no-pipes', complaint: verbatim(complaint.trim()) },
  }
}

/** Tells the worker which processes are the starter's, so that it spares them when it signals a command. */
export function noteStarter({ session }: Starter): Question<void> {
  return question({ en: 'answer', zh: '响应' }, `note_starter ${session}`, () => {})
}

/** Kills the supervisor and all that it started. The answer is false if some process survived. */
export const endSupervisor: Question<boolean> = {
  bash: 'end_supervisor',
  task: { en: "end the command's processes", zh: '结束命令的进程' },
  deadlineMs: 5000,
  parse: ([status]) => status === '0',
}

export function writeInput(chunks: readonly Buffer[]): Question<void> {
  return {
    ...writeRequest(chunks),
    task: { en: 'take the input', zh: '接收输入' },
    deadlineMs: undefined,
    parse: () => {},
  }
}
