import type { Socket } from 'node:net'
import type { Orders } from './control/orders.ts'
import { onMessage, type Reply, type Request, send } from './control/wire.ts'

export type Ask = <Name extends keyof Orders>(
  order: Name,
  ...args: Parameters<Orders[Name]>
) => Promise<Awaited<ReturnType<Orders[Name]>>>

/** Sends orders to the control plugin. Those still open when the host ends fail with the error `ended` gives. */
export function createClient(socket: Socket, ended: Promise<Error>): Ask {
  const waiting = new Map<number, (reply: Reply) => void>()
  let nextId = 0
  let endedWith: Error | undefined

  onMessage<Reply>(socket, (reply) => waiting.get(reply.id)?.(reply))
  void ended.then((error) => {
    endedWith = error
    for (const [id, settle] of waiting) settle({ id, error: error.message })
  })

  return async (order, ...args) => {
    if (endedWith !== undefined) throw endedWith
    const id = nextId++
    const reply = await new Promise<Reply>((resolve) => {
      waiting.set(id, resolve)
      send(socket, { id, order, args } satisfies Request)
    })
    waiting.delete(id)
    if (reply.error !== undefined) throw new Error(reply.error)
    return reply.result as never
  }
}
