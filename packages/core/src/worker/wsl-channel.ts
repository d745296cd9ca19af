import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { deferred, EXPIRED, within } from '../common/deadline.ts'
import { launchFailure, launchTimeout } from '../launcher/failure.ts'
import type { Launcher } from '../launcher/launcher.ts'
import { MessageReader, type StreamName } from '../protocol/messages.ts'
import { encodeRequest, type Request } from '../protocol/requests.ts'
import { BOOTSTRAP, nonce, workerScript } from '../protocol/worker-script.ts'
import type { Channel } from './channel.ts'

interface Account {
  distro: string
  /** Absent for the distro's default user. */
  user?: string | undefined
}

/** Long enough for the guardian's SIGTERM to turn into SIGKILL. */
const CLOSE_MS = 4000
/** How long output that ends like the start of a marker waits for the rest of one. */
const HOLD_MS = 20
const MAX_NOISE_BYTES = 256 * 1024

/** A channel over the standard streams of one wsl.exe. */
export class WslChannel implements Channel {
  readonly closed: Promise<void>
  listener: Channel['listener']
  readonly #launcher: Launcher
  readonly #child: ChildProcessWithoutNullStreams
  /** What wsl.exe itself printed before the worker started. */
  readonly #noise: Record<StreamName, Buffer> = { stdout: Buffer.alloc(0), stderr: Buffer.alloc(0) }
  readonly #hellos: Promise<void>[] = []
  readonly #readers: MessageReader[]
  readonly #keys = { opening: nonce(), secret: nonce() }
  #shellMarker = ''

  static async open(launcher: Launcher, { distro, user }: Account, startupMs: number): Promise<WslChannel> {
    const child = await launcher.spawn(['-d', distro, ...(user === undefined ? [] : ['-u', user]), ...BOOTSTRAP])
    const channel = new WslChannel(launcher, child)
    const started = Promise.all(channel.#hellos).then(() => true)
    const outcome = await within(startupMs, Promise.race([started, channel.closed]))
    if (outcome === true) return channel
    await launcher.kill(child)
    const action = {
      en: `Could not start ${distro}${user === undefined ? '' : ` as ${user}`}`,
      zh: `无法${user === undefined ? '' : `以 ${user} 的身份`}启动 ${distro}`,
    }
    if (outcome === EXPIRED) throw launchTimeout(action, startupMs)
    throw launchFailure(action, channel.#noise.stdout.toString('utf16le'), channel.#noise.stderr.toString())
  }

  private constructor(launcher: Launcher, child: ChildProcessWithoutNullStreams) {
    this.#launcher = launcher
    this.#child = child
    this.#readers = [this.#read('stdout'), this.#read('stderr')]
    this.closed = new Promise((resolve) => child.once('close', () => resolve()))
    child.stdin.write(workerScript(this.#keys))
  }

  send(request: Request): void {
    const { stdin } = this.#child
    if (!stdin.writable) return
    if (request.type === 'prepare') {
      this.#shellMarker = request.marker
      for (const reader of this.#readers) reader.expectShell(request.marker)
    }
    stdin.cork()
    for (const bytes of encodeRequest(request, this.#keys.secret)) stdin.write(bytes)
    stdin.uncork()
  }

  pause(stream: StreamName): void {
    this.#child[stream].pause()
  }

  resume(stream: StreamName): void {
    this.#child[stream].resume()
  }

  async close(): Promise<void> {
    this.#child.stdin.end()
    if ((await within(CLOSE_MS, this.closed)) === EXPIRED) await this.kill()
  }

  async kill(): Promise<void> {
    await this.#launcher.kill(this.#child)
    this.#child.stdout.destroy()
    this.#child.stderr.destroy()
  }

  #read(stream: StreamName): MessageReader {
    const hello = deferred()
    this.#hellos.push(hello.promise)
    let hasStarted = false
    const reader = new MessageReader(this.#keys, (message) => {
      if (hasStarted) return this.listener?.(stream, message)
      if (message.type === 'hello') {
        hasStarted = true
        hello.resolve()
      } else if (message.type === 'output' && this.#noise[stream].length < MAX_NOISE_BYTES) {
        this.#noise[stream] = Buffer.concat([this.#noise[stream], message.bytes])
      }
    })
    let holding: NodeJS.Timeout | undefined
    const flush = (): void => this.send({ type: 'flush', stream, marker: this.#shellMarker })
    this.#child[stream].once('end', () => reader.end())
    this.#child[stream].on('data', (chunk: Buffer) => {
      clearTimeout(holding)
      reader.push(chunk)
      if (reader.isHolding && this.#shellMarker !== '') holding = setTimeout(flush, HOLD_MS).unref()
    })
    return reader
  }
}
