import { randomInt } from 'node:crypto'
import type { Ask } from '../protocol/recipe.ts'
import { type HolderId, joinHolder, startHolder } from '../protocol/sandbox-questions.ts'

/**
 * The process namespace that all commands in one sandbox share. It lasts until the last worker that joined has exited.
 */
export class Holder {
  /**
   * The sockets that were hidden last time. A command that opens and closes many could make the kernel's list skip one.
   */
  hiddenSockets: readonly string[] = []
  #latest: Promise<HolderId | string> | undefined

  /** Makes a worker keep the namespace alive, and starts one if there is none. A string says why that failed. */
  async join(ask: Ask): Promise<HolderId | string> {
    for (;;) {
      const latest = this.#latest
      const id = await latest?.catch(() => undefined)
      if (typeof id === 'object' && (await ask(joinHolder(id)))) return id
      // Otherwise another worker has started one meanwhile.
      if (this.#latest === latest) return (this.#latest = ask(startHolder(String(randomInt(1e13, 1e14)))))
    }
  }
}
