import { abortable, EXPIRED, within } from '../deadline.ts'
import type { Pool } from './pool.ts'
import type { Command } from './prelude.ts'
import type { Exit, Recipe, Sink, Slot, Verdict } from './slot.ts'
import { ANSWER_MS, type Worker } from './worker.ts'

/** A command that has begun. Its worker returns to the pool by itself. */
export interface Execution {
  /** The command's shell has ended, and all that it printed has reached the sink. */
  exited: Promise<Exit>
  /** No process of the command is left, or the worker was lost. */
  ended: Slot['ended']
  /** Ends every process of the command. False if some may have survived. */
  stop(): Promise<boolean>
  /** Frees the command's place in the pool, for work that goes on in the background. */
  detach(): void
  query: Worker['query']
}

/** The command certainly did not begin. */
export interface Refusal {
  verdict: Exclude<Verdict, 'started' | 'lost'>
  complaint?: string
}

export interface Attempt {
  recipe: Recipe
  command: Command
  sink: Sink
  signal?: AbortSignal | undefined
  /** Called with nothing left to wait for. It throws to keep the command from being sent. */
  lastCheck?: (() => void) | undefined
}

function executionOf(pool: Pool, worker: Worker, slot: Slot): Execution {
  let isStopping = false
  let isReleased = false
  void slot.exited.then(async ({ leftovers }) => {
    if (leftovers > 0 || isStopping) await slot.ended
    isReleased = true
    pool.release(worker)
  })
  return {
    exited: slot.exited,
    ended: slot.ended,
    stop: () => {
      isStopping = true
      return slot.stop()
    },
    detach: () => {
      if (!isReleased) pool.detach(worker)
    },
    query: (request, payload) => worker.query(request, payload),
  }
}

/** Sends a command to a worker, once. */
export function execute(pool: Pool, attempt: Attempt): Promise<Execution | Refusal> {
  const { recipe, command, sink, signal, lastCheck } = attempt
  const send = async (worker: Worker): Promise<Execution | Refusal> => {
    const slot = await worker.spare(recipe)
    if (slot.state !== 'ready') {
      await slot.stop()
      pool.release(worker)
      return { verdict: 'no-shell', complaint: slot.complaint.trim() }
    }
    signal?.throwIfAborted()
    lastCheck?.()
    const verdict = await abortable(signal, within(ANSWER_MS, slot.run(command, sink))).catch(() => EXPIRED)
    if (verdict === 'started' || verdict === 'lost') return executionOf(pool, worker, slot)
    await slot.stop()
    if (typeof verdict === 'symbol') {
      signal?.throwIfAborted()
      throw new Error(
        `Linux did not enter ${command.directory} within ${ANSWER_MS / 1000} s, so the call was stopped. If that is a network drive, check that it is connected.`,
      )
    }
    pool.release(worker)
    return { verdict }
  }
  return pool.lease(recipe, send, signal)
}
