import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { repositoryRoot } from '../../../src/workspace.ts'

/** scripts/toolchain.mjs installs it. */
const VERDACCIO = join(repositoryRoot, '.tools', 'verdaccio', 'node_modules', 'verdaccio', 'bin', 'verdaccio')

export interface Registry extends AsyncDisposable {
  readonly url: string
  /** The npm setting without which npm will not publish. The registry itself takes anyone. */
  readonly login: string
}

/** An empty registry on loopback, with no uplink. */
export async function startVerdaccio(): Promise<Registry> {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-wsl-registry-'))
  const address = `127.0.0.1:${await freePort()}`
  const config = {
    storage: join(folder, 'storage'),
    uplinks: {},
    packages: { '@dsh-wsl/*': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  }
  const file = join(folder, 'config.yaml')
  writeFileSync(file, JSON.stringify(config))

  const child = fork(VERDACCIO, ['--config', file, '--listen', address], { execArgv: [] })
  const exited = once(child, 'exit')
  const stop = async (): Promise<void> => {
    child.kill('SIGKILL')
    await exited
    rmSync(folder, { recursive: true, force: true })
  }
  // It sends its parent a message once it listens.
  if (!(await Promise.race([once(child, 'message'), exited.then(() => false)]))) {
    await stop()
    throw new Error('verdaccio ended before it listened.')
  }
  return { url: `http://${address}/`, login: `//${address}/:_authToken=unused`, [Symbol.asyncDispose]: stop }
}

async function freePort(): Promise<number> {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}
