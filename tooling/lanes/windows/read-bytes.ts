import type { Socket } from 'node:net'

/** Takes exactly `size` bytes, and leaves the rest in the socket. */
export function readBytes(socket: Socket, size: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    function attempt(): void {
      const bytes = size === 0 ? Buffer.alloc(0) : (socket.read(size) as Buffer | null)
      if (bytes === null && socket.readable) return
      socket.off('readable', attempt).off('end', attempt).off('close', attempt)
      if (bytes?.length === size) resolve(bytes)
      else reject(new Error('The connection ended early.'))
    }
    socket.on('readable', attempt).on('end', attempt).on('close', attempt)
    attempt()
  })
}
