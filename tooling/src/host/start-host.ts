import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'
import { stringifyPatch } from '../composer/patch-yaml.ts'
import { createClient } from './client.ts'
import { launchHost } from './launch.ts'
import { startModel } from './model.ts'
import type { HostProcess, HostRuntime } from './runtime.ts'
import { createScratch } from './scratch.ts'
import { createTestAgent } from './test-agent.ts'
import type { HostOptions, TestHost } from './types.ts'

const SHUTDOWN_MS = 15_000

/** Boots the real host and keeps it up until `stop`. If the boot fails, the error holds the host's stderr. */
export async function startHost(options: HostOptions = {}, runtime?: HostRuntime): Promise<TestHost> {
  const scratch = await createScratch(options.scratch)
  const model = await startModel([])
  // The host connects to us, so no port is ever open that takes orders for it.
  const server = createServer()
  const connected = new Promise<Socket>((resolve) => server.once('connection', resolve))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  let launched: HostProcess | undefined

  async function cleanUp(): Promise<void> {
    await launched?.kill()
    model.close()
    await scratch.remove()
  }

  try {
    const controlPort = (server.address() as AddressInfo).port
    const host = (launched = await launchHost(options, { scratch, modelUrl: model.baseUrl, controlPort, runtime }))
    const ended = host.exited.then((status) => new Error(`The host ended (${status}):\n${host.stderr()}`))
    const socket = await Promise.race([connected, ended])
    if (socket instanceof Error) throw socket

    const ask = createClient(socket, ended)
    const workspace = options.workspace ?? scratch.workspace
    return {
      // Its first call begins its turn, so that a test which never uses it sees no warm-up of its own.
      ...(await createTestAgent(ask, { workspace })),
      pid: host.pid,
      home: scratch.home,
      profile: scratch.profile,
      tmp: scratch.tmp,
      workspace,
      stderr: () => host.stderr(),
      async agent(agentOptions = {}) {
        const agent = await createTestAgent(ask, { ...agentOptions, workspace: agentOptions.workspace ?? workspace })
        await agent.beginTurn()
        return agent
      },
      answerApprovals: (answer) => ask('answerApprovals', answer),
      approvals: () => ask('approvals'),
      transcript: () => model.transcript(),
      tools: () => ask('tools'),
      setRowEnabled: (id, enabled) => ask('setRowEnabled', id, enabled),
      savePatch: (items) => ask('savePatch', stringifyPatch(items)),
      kill: () => host.kill(),
      async stop() {
        socket.end()
        const status = await Promise.race([host.exited, delay(SHUTDOWN_MS, undefined, { ref: false })])
        await cleanUp()
        if (status === undefined) throw new Error(`The host did not shut down in ${SHUTDOWN_MS} ms:\n${host.stderr()}`)
      },
    }
  } catch (error) {
    await cleanUp()
    throw error
  } finally {
    server.close()
  }
}
