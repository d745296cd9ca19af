import { deferred, EXPIRED, within } from '../common/deadline.ts'
import { RESTART_WSL, WslError } from '../common/problem.ts'
import type { Question } from '../protocol/requests.ts'
import { ping } from '../protocol/worker-questions.ts'
import type { Channel } from './channel.ts'

/** The worker died or stopped answering before it was given a command. */
export class WorkerGone extends WslError {
  constructor(distro: string) {
    super(
      {
        en: `${distro} stopped answering before the command was sent, so it did not run`,
        zh: `${distro} 在命令发出之前停止了响应，命令未运行`,
      },
      RESTART_WSL,
    )
  }
}

type Answer = [fields: string[], output: readonly Buffer[]]

/** The questions that one worker has yet to answer. Any number can be open, also beside a command. */
export class Questions {
  readonly #distro: string
  readonly #channel: Channel
  readonly #open = new Map<number, { question: Question<unknown>; answer: PromiseWithResolvers<Answer> }>()
  readonly #isHeldUp: () => boolean
  #count = 0
  #isClosed = false

  /** `isHeldUp` says whether we have stopped reading the stream on which answers come. */
  constructor(distro: string, channel: Channel, isHeldUp: () => boolean) {
    this.#isHeldUp = isHeldUp
    this.#distro = distro
    this.#channel = channel
    void channel.closed.then(() => {
      this.#isClosed = true
      for (const { answer } of this.#open.values()) answer.reject(new WorkerGone(distro))
    })
  }

  /** A missed deadline fails the question. The worker is ended only if it then fails to answer a ping. */
  async ask<T>(question: Question<T>): Promise<T> {
    if (this.#isClosed) throw new WorkerGone(this.#distro)
    const id = ++this.#count
    const answer = deferred<Answer>()
    const { deadlineMs, task } = question
    this.#open.set(id, { question, answer })
    this.#channel.send({ type: 'ask', id, question })
    const outcome = deadlineMs === undefined ? answer.promise : within(deadlineMs, answer.promise)
    const reply = await outcome.finally(() => this.#open.delete(id))
    if (reply !== EXPIRED) return question.parse(reply[0], Buffer.concat(reply[1]))

    if (question === (ping as Question<unknown>) && !this.#isHeldUp()) {
      await this.#channel.kill()
      throw new WorkerGone(this.#distro)
    }
    this.#channel.send({ type: 'cancel', id })
    if (!this.#isHeldUp()) await this.ask(ping)
    const seconds = Number(deadlineMs) / 1000
    const cause = {
      en: `${this.#distro} did not ${task.en} within ${seconds} s`,
      zh: `${this.#distro} 未在 ${seconds} 秒内${task.zh}`,
    }
    throw new WslError(cause, [
      {
        by: 'user',
        when: { en: 'if a drive is disconnected', zh: '如果有驱动器已断开' },
        action: { en: 'connect or unmount it', zh: '重新连接或卸载它' },
      },
      ...RESTART_WSL,
    ])
  }

  get hasOpenWrites(): boolean {
    return [...this.#open.values()].some(({ question }) => question.deadlineMs === undefined)
  }

  /** Writes have no deadline, and the process that would answer one ends with the supervisor. */
  dropWrites(): void {
    for (const { question, answer } of this.#open.values())
      if (question.deadlineMs === undefined) answer.resolve([[], []])
  }

  onAnswer(id: number, fields: string[], output: readonly Buffer[] = []): void {
    this.#open.get(id)?.answer.resolve([fields, output])
  }
}
