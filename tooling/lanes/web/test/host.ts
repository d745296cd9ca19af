import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import { launchHost } from '../../../src/host/launch.ts'
import { type ScriptedCall, startModel } from '../../../src/host/model.ts'
import { createScratch } from '../../../src/host/scratch.ts'
import type { HostOptions } from '../../../src/host/types.ts'
import { createStandIn, type StandIn } from '../../../src/stand-in/index.ts'

/** Keeps the pinned host's welcome dialog from covering the page. */
const WELCOME_SEEN = 'ui-onboarding:\n  welcomeNoticeVersion: 2026-08-13.1\n'

export interface WebHost extends AsyncDisposable {
  readonly url: string
  readonly standIn: StandIn
  /** Sets the calls that the model makes in the next new conversation. */
  script(calls: readonly ScriptedCall[]): void
}

/** The real `web` profile beside a stand-in WSL. Its workspace is `C:\code\app`, and its mode `workspace-write`. */
export async function startWebHost(options: HostOptions = {}): Promise<WebHost> {
  await using cleanUp = new AsyncDisposableStack()
  const standIn = cleanUp.adopt(await createStandIn(), (made) => made.dispose())
  const folders = await createScratch(standIn.hostPath(`${standIn.root}/host`))
  const scratch = { ...folders, profile: join(folders.home, 'profiles', 'web') }
  await writeFile(join(scratch.home, 'settings.yaml'), WELCOME_SEEN)
  let calls: readonly ScriptedCall[] = []
  const model = cleanUp.adopt(await startModel((results) => calls[results.length]), (started) => started.close())

  const server = cleanUp.adopt(createServer(), (made) => void made.close())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const config = { port: (server.address() as AddressInfo).port, workspace: scratch.workspace }
  const plugin = { id: 'test-web', name: join(import.meta.dirname, 'host-plugin.ts'), config }
  const host = await launchHost(
    {
      wslPath: standIn.wslPath,
      workspace: 'C:\\code\\app',
      mode: 'workspace-write',
      ...options,
      patch: [{ insert: [plugin] }, ...(options.patch ?? [])],
    },
    { scratch, modelUrl: model.baseUrl, appArgs: ['--no-open', '--port', '0'] },
  )
  cleanUp.defer(() => host.kill())
  const ended = host.exited.then((status) => new Error(`The host ended (${status}):\n${host.stderr()}`))
  const socket = await Promise.race([once(server, 'connection').then(([first]) => first as Socket), ended])
  if (socket instanceof Error) throw socket
  const [port] = await once(socket, 'data')

  const running = cleanUp.move()
  return {
    url: `http://127.0.0.1:${port}/`,
    standIn,
    script: (next) => void (calls = next),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  }
}
