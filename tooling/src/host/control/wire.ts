// One JSON message a line, over loopback TCP. Unlike stdio or IPC, that also reaches a host that runs under Wine.
import type { Socket } from 'node:net'

export interface Request {
  readonly id: number
  readonly order: string
  readonly args: readonly unknown[]
}

export interface Reply {
  readonly id: number
  readonly result?: unknown
  readonly error?: string
}

export function send(socket: Socket, message: Request | Reply): void {
  socket.write(`${JSON.stringify(message)}\n`)
}

/** Splits by hand, because readline also ends a line at U+2028, which JSON leaves unescaped. */
export function onMessage<Message>(socket: Socket, handle: (message: Message) => void): void {
  let partial = ''
  socket.setNoDelay().setEncoding('utf8')
  socket.on('data', (text: string) => {
    const lines = text.split('\n')
    lines[0] = partial + lines[0]
    partial = lines.pop() ?? ''
    for (const line of lines) handle(JSON.parse(line) as Message)
  })
  // A reset means that the other process has ended, which each side learns in its own way.
  socket.on('error', () => {})
}
