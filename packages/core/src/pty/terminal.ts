import type { Readable } from 'node:stream'
import { EXPIRED, within } from '../deadline.ts'
import { RESTART_WSL } from '../launcher/failure.ts'
import type { Execution } from '../worker/execution.ts'
import { TerminalInput } from './input.ts'
import type { TerminalOutput } from './output.ts'

export interface Foreground {
  processGroupId: number
  inputWaiting: boolean
}

/** Looking into processes costs milliseconds, so it waits for this much silence. */
const QUIET_MS = 30
const MAX_PROBE_GAP_MS = 250
const REPLY_MS = 10_000

const SIGNAL_FAILURES: Readonly<Record<string, string>> = {
  shell: 'no job is in the foreground, and it would end the shell. Close the terminal instead.',
  denied: 'the foreground job runs as another user. Send the character \\u0003 to interrupt it, or close the terminal.',
}

/** An interactive bash on a PTY inside Linux, in the shape in which the host takes a terminal process. */
export class Terminal {
  /** The shell's pid in Linux. It means nothing to Windows. */
  readonly pid: number
  readonly output: Readable
  readonly done: Promise<{ exitCode: number | null; signal: NodeJS.Signals | null }>
  readonly #execution: Execution
  readonly #screen: TerminalOutput
  readonly #input: TerminalInput
  #probe: { at: number; foreground: Foreground | undefined; waitsInARow: number } | undefined
  #hasNewInput = false

  constructor(execution: Execution, screen: TerminalOutput, pid: number) {
    this.pid = pid
    this.output = screen.stream
    this.#execution = execution
    this.#screen = screen
    this.#input = new TerminalInput(execution, async () => (await this.#foreground(true))?.inputWaiting === true)
    this.done = execution.exited.then(async ({ code, signal, lost }) => {
      await execution.stop()
      if (lost) screen.push(Buffer.from('\n[the link to WSL has ended]\n'))
      screen.end()
      return { exitCode: code, signal: signal as NodeJS.Signals | null }
    })
  }

  async write(text: string): Promise<void> {
    await this.#input.write(text)
    this.#hasNewInput = true
  }

  /** The host asks every few milliseconds during a send, and never between sends. */
  async inspectForeground(): Promise<Foreground | undefined> {
    await this.#screen.flushed
    const lastActivity = (): number => Math.max(this.#screen.lastAt, this.#input.lastAt)
    const now = performance.now()
    const quietMs = now - lastActivity()
    // The host believes that a program waits again only if it has seen it not waiting since the input.
    const isSettled = !this.#hasNewInput && !this.#input.isPending && quietMs >= QUIET_MS
    this.#hasNewInput = false
    if (!isSettled || this.#isAtPrompt()) {
      const foreground = await this.#foreground(false)
      // A nested shell shows the same prompt, which the host takes only from ours.
      if (!isSettled || foreground?.processGroupId === this.pid) return foreground
    }

    const last = this.#probe !== undefined && this.#probe.at > lastActivity() ? this.#probe : undefined
    const isRecent = last !== undefined && now - last.at < Math.min(quietMs / 4, MAX_PROBE_GAP_MS)
    let probe = last
    if (probe === undefined || !isRecent || probe.waitsInARow === 1) {
      const foreground = await this.#foreground(true)
      const waitsInARow = foreground?.inputWaiting ? (last?.waitsInARow ?? 0) + 1 : 0
      probe = this.#probe = { at: now, foreground, waitsInARow }
    }
    // Twice, with no output between, since the program's prompt may still have been on its way the first time.
    return probe.foreground && { ...probe.foreground, inputWaiting: probe.waitsInARow > 1 && probe.at > lastActivity() }
  }

  /** Only the host's own shells have the hooks that could prove more. */
  inspectActivity(): Promise<{ state: 'unknown'; revision: number }> {
    return Promise.resolve({ state: 'unknown', revision: Math.ceil(Math.max(this.#screen.lastAt, this.#input.lastAt)) })
  }

  async signalForeground(signal: string): Promise<number> {
    const endsShell = signal === 'SIGKILL' || signal === 'SIGHUP'
    const [outcome = '', group] = await this.#ask(`signal_foreground ${signal}${endsShell ? ' spare-shell' : ''}`)
    if (outcome !== 'sent')
      throw new Error(`${signal} was not sent: ${SIGNAL_FAILURES[outcome] ?? 'the shell has ended.'}`)
    if (signal === 'SIGINT') this.#input.forgetOpenLine()
    this.#probe = undefined
    return Number(group)
  }

  async resize(cols: number, rows: number): Promise<void> {
    await this.#ask(`resize ${Math.trunc(cols)} ${Math.trunc(rows)}`)
  }

  async terminate(): Promise<void> {
    await this.#execution.stop()
    await this.done
  }

  #isAtPrompt(): boolean {
    return this.#screen.endsAtPrompt && this.#screen.lastAt > this.#input.lastAt
  }

  async #foreground(deep: boolean): Promise<Foreground | undefined> {
    const [group, state] = await this.#ask(deep ? 'foreground deep' : 'foreground')
    return Number(group) > 0 ? { processGroupId: Number(group), inputWaiting: state === 'waiting' } : undefined
  }

  async #ask(request: string): Promise<string[]> {
    const reply = await within(REPLY_MS, this.#execution.query(request))
    if (reply === EXPIRED) throw new Error(`WSL did not answer in ${REPLY_MS / 1000} s. ${RESTART_WSL}`)
    return reply
  }
}
