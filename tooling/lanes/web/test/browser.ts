import { execFileSync } from 'node:child_process'
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core'
import { expect } from 'vitest'
import type { ScriptedCall } from '../../../src/host/model.ts'
import type { HostOptions } from '../../../src/host/types.ts'
import type { StandIn } from '../../../src/stand-in/index.ts'
import { startWebHost, type WebHost } from './host.ts'

/** With these, Chromium reaches nothing but loopback. */
const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
]

export interface ClientOptions extends BrowserContextOptions {
  /** Runs before the page loads. */
  readonly prepare?: (page: Page) => Promise<unknown>
}

/** One page of the Web client. Disposing of it fails the test if `errors` holds anything. */
export interface Client extends AsyncDisposable {
  readonly page: Page
  /** Console errors, uncaught errors and requests to any other server. */
  readonly errors: string[]
  readonly warnings: string[]
  send(message: string): Promise<void>
  /** Begins a conversation in which the model makes `calls`. */
  ask(calls: readonly ScriptedCall[], message?: string): Promise<void>
  /** Waits for the model's last message. */
  finished(): Promise<void>
  /** The view of the conversation's nth call, whoever draws it. */
  call(index: number): Locator
  /** Unfolds that view, and returns it. */
  unfold(index: number): Promise<Locator>
}

export interface WebRig extends AsyncDisposable {
  readonly standIn: StandIn
  open(options?: ClientOptions): Promise<Client>
}

export async function startWebRig(options?: HostOptions): Promise<WebRig> {
  await using cleanUp = new AsyncDisposableStack()
  const host = cleanUp.use(await startWebHost(options))
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim()
  const browser = cleanUp.use(await chromium.launch({ executablePath, args: CHROMIUM_FLAGS }))
  const running = cleanUp.move()
  return {
    standIn: host.standIn,
    open: (clientOptions) => openClient(browser, host, clientOptions),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  }
}

async function openClient(browser: Browser, host: WebHost, options: ClientOptions = {}): Promise<Client> {
  const { prepare, ...contextOptions } = options
  const page = await browser.newPage({ locale: 'en-US', ...contextOptions })
  const errors: string[] = []
  const warnings: string[] = []
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text())
    if (message.type() === 'warning') warnings.push(message.text())
  })
  page.on('pageerror', (error) => errors.push(String(error)))
  page.on('request', (request) => {
    if (!request.url().startsWith(host.url)) errors.push(`A request for ${request.url()}`)
  })
  await prepare?.(page)
  await page.goto(host.url)

  const call = (index: number): Locator => page.locator(`[data-chat-call-id="call_${index}"]`)
  async function send(message: string): Promise<void> {
    await page.locator('textarea').fill(message)
    await page.getByRole('button', { name: /^(Send message|发送消息)$/ }).click()
  }
  return {
    page,
    errors,
    warnings,
    send,
    call,
    async ask(calls, message = 'Go on.') {
      // A page with no stored state opens on a new conversation.
      await page.getByPlaceholder(/^(Describe what you want to build|描述你想要构建的内容)$/).waitFor()
      host.script(calls)
      await send(message)
    },
    finished: () => page.getByText('Done.', { exact: true }).waitFor(),
    async unfold(index) {
      await call(index).getByRole('button', { expanded: false }).first().click()
      return call(index)
    },
    async [Symbol.asyncDispose]() {
      expect.soft(errors).toEqual([])
      await page.close()
    },
  }
}

/** A call for the model to make. */
export function wsl(command: string, args: object = {}): ScriptedCall {
  return { name: 'wsl', arguments: { command, ...args } }
}

/** The lines that the user sees. */
export async function linesOf(view: Locator): Promise<string[]> {
  return (await view.innerText()).split('\n').filter(Boolean)
}
