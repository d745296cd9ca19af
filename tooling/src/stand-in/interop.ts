import { once } from 'node:events'
import { chmodSync, mkdirSync } from 'node:fs'
import { createServer } from 'node:net'
import { statePath } from './state.ts'

export interface Interop {
  connections(): number
  close(): void
}

/** Serves the socket that every distro sees as /run/WSL/1_interop. It only counts. */
export async function serveInterop(root: string): Promise<Interop> {
  let connections = 0
  const server = createServer((socket) => {
    connections++
    socket.destroy()
  })
  const path = statePath(root, 'interop/1_interop')
  mkdirSync(statePath(root, 'interop'))
  await once(server.listen(path).unref(), 'listening')
  chmodSync(path, 0o777)
  return { connections: () => connections, close: () => void server.close() }
}
