// The only code that sends a command, and the only code that sends one again.
import type { Readable, Writable } from 'node:stream'
import { abortable, EXPIRED, within } from '../common/deadline.ts'
import { WslError } from '../common/problem.ts'
import type { Exit, ShellRefusal } from '../protocol/messages.ts'
import type { Recipe } from '../protocol/recipe.ts'
import { ANSWER_MS, type Question } from '../protocol/requests.ts'
import type { Command } from '../protocol/shell.ts'
import type { Pool } from './pool.ts'
import { WorkerGone } from './questions.ts'
import type { Slot } from './slot.ts'
import type { SpareFailure, Worker } from './worker.ts'

/** A command that has begun, or may have. Its worker returns to the pool by itself. */
export interface LinuxProcess {
  /** Present if the command has `hasStdin`. What is written after the process has ended is discarded. */
  stdin: Writable | undefined
  /** Both must be read, or the process waits. */
  stdout: Readable
  stderr: Readable
  /** The command's shell has exited, and all that it printed is in the streams. */
  exited: Promise<Exit>
  /** No process of the command is left, or the worker was lost. */
  ended: Promise<{ lost: boolean }>
  /** Ends every process of the command. False if some may have survived. */
  stop(this: void): Promise<boolean>
  /** Frees the command's place in the pool, for work that goes on in the background. */
  detach(this: void): void
  /** Asks the worker that runs this command. `undefined` if that worker has gone. */
  ask<T>(this: void, question: Question<T>): Promise<T | undefined>
}

/** Proof that a command did not begin. */
export type Refusal = SpareFailure | { reason: ShellRefusal | 'no-worker' }

export interface SpawnRequest {
  command: Command
  signal?: AbortSignal | undefined
  /** Called just before the command is sent, after all waits. It throws to prevent the send. */
  lastCheck?: (() => void) | undefined
}

export interface ShellChoice {
  recipe: Recipe
  /** The command runs only while the rc files have this fingerprint. */
  rcFingerprint?: string | undefined
  /** The command as it has to be in this shell, if that differs from the request's. */
  command?: Command
}

/** What has happened in this call so far. */
interface History {
  calledAt: number
  wasRefused: boolean
  wasReplanned: boolean
}

const ATTEMPTS = 5

/**
 * Starts a command at most once. It is sent again only after a `Refusal`; if its fate is unknown, it is given back
 * as a process whose exit says so. `chooseShell` is told of each refusal, so that it can renew what was out of date.
 */
export async function spawn(
  pool: Pool,
  request: SpawnRequest,
  chooseShell: (refusal?: Refusal) => Promise<ShellChoice | Refusal> | ShellChoice,
): Promise<LinuxProcess | Refusal> {
  const calledAt = performance.now()
  let refusal: Refusal | undefined
  let wasReplanned = false
  for (let attempts = 0; attempts < ATTEMPTS && refusal?.reason !== 'no-directory'; attempts++) {
    wasReplanned ||= refusal?.reason === 'stale-sandbox'
    const choice = await chooseShell(refusal)
    if ('reason' in choice) {
      refusal = choice
      continue
    }
    const worker = await pool.acquire(choice.recipe, request.signal)
    const outcome = await sendOnce(pool, worker, request, choice, {
      calledAt,
      wasRefused: refusal !== undefined,
      wasReplanned,
    })
    if ('exited' in outcome) return outcome
    refusal = outcome
    // A shutdown ends all workers at once, so only those that were started for this call count.
    if (refusal.reason === 'no-worker' && worker.createdAt < calledAt) attempts--
  }
  return refusal as Refusal
}

async function sendOnce(
  pool: Pool,
  worker: Worker,
  { command: requested, signal, lastCheck }: SpawnRequest,
  { recipe, rcFingerprint, command = requested }: ShellChoice,
  { calledAt, wasRefused, wasReplanned }: History,
): Promise<LinuxProcess | Refusal> {
  let process: LinuxProcess | undefined
  try {
    // Whatever made one prepared shell stale has probably done the same to those of the other workers.
    const spare = await abortable(signal, worker.spare(recipe, wasRefused ? calledAt : 0)).catch((error: unknown) => {
      if (!(error instanceof WorkerGone)) throw error
      pool.retire(worker)
      return { reason: 'no-worker' } as const
    })
    if ('reason' in spare) return spare
    signal?.throwIfAborted()
    lastCheck?.()

    const { slot, supervisedSince } = spare
    // A sandbox that was made for this very call is not checked again, or a busy system could refuse it for ever.
    const conditions = { rcFingerprint, sameSystem: supervisedSince < calledAt, sameInstalls: !wasReplanned }
    const sent = slot.run(command, conditions)
    const verdict = await abortable(signal, within(ANSWER_MS, sent)).catch((): typeof EXPIRED => EXPIRED)
    if (verdict === 'started' || verdict === 'unknown') return (process = processOf(pool, worker, slot, command))
    if (verdict !== EXPIRED) return { reason: verdict }
    await slot.stop()
    signal?.throwIfAborted()
    throw new WslError(
      {
        en: `Linux did not enter ${command.directory} within ${ANSWER_MS / 1000} s, so the call was stopped`,
        zh: `Linux 未在 ${ANSWER_MS / 1000} 秒内进入 ${command.directory}，调用已停止`,
      },
      [
        {
          by: 'user',
          when: { en: 'if that is a network drive', zh: '如果它位于网络驱动器上' },
          action: { en: 'check that it is connected', zh: '确认驱动器已连接' },
        },
      ],
    )
  } finally {
    if (process === undefined) pool.release(worker)
  }
}

function processOf(pool: Pool, worker: Worker, slot: Slot, command: Command): LinuxProcess {
  let isReleased = false
  void slot.exited.then(async ({ leftovers }) => {
    if (leftovers > 0 || slot.isStopping) await slot.ended
    isReleased = true
    pool.release(worker)
  })
  return {
    stdin: command.hasStdin ? worker.stdinOf(slot) : undefined,
    stdout: slot.stdout,
    stderr: slot.stderr,
    exited: slot.exited,
    ended: slot.ended,
    stop: () => slot.stop(),
    detach: () => {
      if (!isReleased) pool.detach(worker)
    },
    ask: (question) =>
      worker.ask(question).catch((error: unknown) => {
        if (error instanceof WorkerGone) return undefined
        throw error
      }),
  }
}
