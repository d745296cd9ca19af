// The Linux end of wsl-relay.c.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import type { StandIn } from '../../src/stand-in/index.ts'
import { readBytes } from './read-bytes.ts'
import { type Channels, relayLaunch } from './relay-launch.ts'

/** 32 characters of token, 16 that name the launch, and the digit of the channel. */
const GREETING_BYTES = 49

export interface RelayServer {
  /** The text of the file `wsl.exe.relay`, from which the relay learns the port and the token. */
  readonly address: string
  /** Also ends the launches that still run. */
  close(): void
}

export async function serveRelay(standIn: StandIn): Promise<RelayServer> {
  // A launch can run as root, and every local user can reach the port.
  const token = randomBytes(16).toString('hex')
  const sockets = new Set<Socket>()
  const arriving = new Map<string, Socket[]>()

  async function accept(socket: Socket): Promise<void> {
    const greeting = (await readBytes(socket, GREETING_BYTES)).toString()
    if (!greeting.startsWith(token)) return void socket.destroy()
    const launch = greeting.slice(token.length, -1)
    const channels = arriving.get(launch) ?? []
    channels[Number(greeting.at(-1))] = socket
    arriving.set(launch, channels)
    if (Object.keys(channels).length < 4) return
    arriving.delete(launch)
    await relayLaunch(standIn, channels as unknown as Channels).finally(() => channels.forEach((each) => each.end()))
  }

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    sockets.add(socket)
    // A relay that is killed resets its connections. One that lives says itself that it got no exit code.
    socket.on('error', () => {}).on('close', () => sockets.delete(socket))
    accept(socket).catch(() => socket.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    address: `${(server.address() as AddressInfo).port} ${token}\n`,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
