import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { deferred, EXPIRED, within } from '../deadline.ts'
import { launchFailure, RESTART_WSL } from '../launcher/failure.ts'
import type { Launcher } from '../launcher/launcher.ts'
import { sized } from './bash.ts'
import { MarkerSplitter } from './markers.ts'
import { BOOTSTRAP, nonce, type Nonces, workerScript } from './script.ts'

export type StreamName = 'stdout' | 'stderr'

export interface Account {
  distro: string
  /** Absent for the distro's default user. */
  user?: string | undefined
}

export interface ChannelListener {
  data(stream: StreamName, bytes: Buffer): void
  marker(stream: StreamName, words: string[]): void
}

/** Long enough for the worker's polite stop to turn into SIGKILL. */
export const STOP_MS = 4000
const MAX_NOISE_BYTES = 256 * 1024

/** One wsl.exe with the worker script in it: requests go in, output and markers come out. */
export class Channel {
  readonly nonces: Nonces = { prefix: nonce(), secret: nonce(), tag: nonce() }
  readonly closed: Promise<void>
  listener: ChannelListener | undefined
  readonly #launcher: Launcher
  readonly #child: ChildProcessWithoutNullStreams
  readonly #noise: Record<StreamName, Buffer> = { stdout: Buffer.alloc(0), stderr: Buffer.alloc(0) }
  readonly #greetings: Promise<void>[]

  static async open(launcher: Launcher, { distro, user }: Account, startupMs: number): Promise<Channel> {
    const child = await launcher.spawn(['-d', distro, ...(user === undefined ? [] : ['-u', user]), ...BOOTSTRAP])
    const channel = new Channel(launcher, child)
    const greeted = Promise.all(channel.#greetings).then(() => true)
    const outcome = await within(startupMs, Promise.race([greeted, channel.closed]))
    if (outcome === true) return channel
    await launcher.kill(child)
    const action = `Could not start ${distro}${user === undefined ? '' : ` as ${user}`}`
    if (outcome === EXPIRED) throw new Error(`${action}: WSL did not answer in ${startupMs / 1000} s. ${RESTART_WSL}`)
    throw launchFailure(action, channel.#noise.stdout.toString('utf16le'), channel.#noise.stderr.toString())
  }

  private constructor(launcher: Launcher, child: ChildProcessWithoutNullStreams) {
    this.#launcher = launcher
    this.#child = child
    this.#greetings = [this.#listen('stdout'), this.#listen('stderr')]
    this.closed = new Promise((resolve) => child.once('close', () => resolve()))
    child.stdin.write(sized(workerScript(this.nonces)))
  }

  /** `request` is bash for the worker to run; `payload` is what that reads from stdin. */
  send(request: string, payload = ''): void {
    if (this.#child.stdin.writable) this.#child.stdin.write(sized(request) + payload)
  }

  /** The end of its input makes the worker end its command and leave. */
  async close(): Promise<void> {
    this.#child.stdin.end()
    if ((await within(STOP_MS, this.closed)) === EXPIRED) await this.kill()
  }

  async kill(): Promise<void> {
    await this.#launcher.kill(this.#child)
    this.#child.stdout.destroy()
    this.#child.stderr.destroy()
  }

  /** Resolves at the stream's first marker. All before it is wsl.exe's own text. */
  #listen(stream: StreamName): Promise<void> {
    const greeting = deferred()
    let greeted = false
    const splitter = new MarkerSplitter(this.nonces.prefix, {
      data: (bytes) => {
        if (greeted) this.listener?.data(stream, bytes)
        else if (this.#noise[stream].length < MAX_NOISE_BYTES) {
          this.#noise[stream] = Buffer.concat([this.#noise[stream], bytes])
        }
      },
      marker: (words) => {
        if (greeted) return this.listener?.marker(stream, words)
        greeted = true
        greeting.resolve()
      },
    })
    this.#child[stream].on('data', (chunk: Buffer) => splitter.push(chunk)).once('end', () => splitter.end())
    return greeting.promise
  }
}
