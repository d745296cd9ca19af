// Questions about a terminal, for the worker that runs it (terminal.sh).
import { call, codeLines } from './bash.ts'
import type { Question } from './requests.ts'
import { declareWaits } from './syscalls.ts'
import terminal from './terminal.sh'

export interface Foreground {
  processGroupId: number
  inputWaiting: boolean
}

/** `shell`: only the shell is in the foreground. `denied`: the job runs as another user. `none`: the shell has ended. */
export type SignalOutcome = { group: number } | { failure: 'shell' | 'denied' | 'none' }

function aboutTerminal<T>(bash: string, parse: Question<T>['parse']): Question<T> {
  return { bash, task: { en: 'answer about the terminal', zh: '报告终端的状态' }, deadlineMs: 10_000, parse }
}

/** Must come first, since it loads the other functions. The answer is the shell's pid, or 0. */
export function findShell(architecture: string): Question<number> {
  return aboutTerminal([...codeLines(terminal), declareWaits(architecture), 'find_shell'].join('\n'), ([pid]) =>
    Number(pid),
  )
}

/** Only with `deep` does it look at whether the group waits for input, which takes milliseconds. */
export function foreground(deep: boolean): Question<Foreground | undefined> {
  return aboutTerminal(deep ? 'foreground deep' : 'foreground', ([group, state]) =>
    Number(group) > 0 ? { processGroupId: Number(group), inputWaiting: state === 'waiting' } : undefined,
  )
}

export function signalForeground(signal: string, sparesShell: boolean): Question<SignalOutcome> {
  return aboutTerminal(call('signal_foreground', signal, sparesShell ? 'spare-shell' : ''), ([outcome, group]) =>
    outcome === 'sent' ? { group: Number(group) } : { failure: outcome as 'shell' | 'denied' | 'none' },
  )
}

/** Whether the tty passes input on at once, rather than collecting lines. */
export const isRaw: Question<boolean> = aboutTerminal('line_mode', ([mode]) => mode === 'raw')

export function resize(cols: number, rows: number): Question<void> {
  return aboutTerminal(`resize ${Math.trunc(cols)} ${Math.trunc(rows)}`, () => {})
}
