import type { CallResult, TestAgent } from './host/types.ts'

export interface DrivenTerminal {
  readonly sessionId: string
  /** `lines` is what was printed between the echo of a one-line text and the next prompt. */
  send(text: string, more?: object): Promise<CallResult & { lines: string[]; waitReason: string }>
  signal(signal: string): Promise<CallResult>
  close(): Promise<CallResult>
}

/** Opens a terminal through the host's own tools. It throws the text of a refusal. */
export async function openTerminal(agent: TestAgent, args: object = {}): Promise<DrivenTerminal> {
  const opened = await agent.call('terminal_open', { type: 'wsl', ...args })
  if (opened.isError) throw new Error(opened.text)
  const { sessionId } = opened.value as { sessionId: string }
  return {
    sessionId,
    async send(text, more) {
      const result = await agent.call('terminal_send', { sessionId, text, ...more })
      const { viewport = '', waitReason = '' } = (result.value ?? {}) as { viewport?: string; waitReason?: string }
      return { ...result, lines: viewport.split('\n').slice(1, -1), waitReason }
    },
    signal: (signal) => agent.call('terminal_signal', { sessionId, signal }),
    close: () => agent.call('terminal_close', { sessionId }),
  }
}
