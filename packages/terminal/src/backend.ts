import type { Context } from '@deepseek-ai/cordis'
import type { TerminalBackend } from '@deepseek-ai/dsh-terminal'
import { BashTerminalBackend } from '@deepseek-ai/dsh-terminal-bash'
import { currentDirectory, policyOf } from '@dsh-wsl/host'
import type { BackendConfig } from './backend-config.ts'
import type { Spawner } from './spawner.ts'

/**
 * A context in which the host's backend can read any service, since which ones it needs differs between hosts. The
 * host's sandbox is replaced by a no-op: it cannot confine Linux, and on Windows it rewrites the workspace's ACLs. Our
 * spawner decides the access instead.
 */
function backendContext(ctx: Context): Context {
  const sandbox = { confine: (argv: string[]) => ({ argv }) }
  const get = (name: string): unknown => (name === 'sandbox' ? sandbox : ctx.get(name))
  return new Proxy(ctx, {
    get: (target, key): unknown =>
      key === 'get' ? get : ((typeof key === 'string' ? get(key) : undefined) ?? Reflect.get(target, key)),
  })
}

/** Wraps the host's own backend, so that prompt detection, scrollback and limits work as for any terminal. */
export function wslBackend(ctx: Context, config: BackendConfig, spawn: Spawner): TerminalBackend {
  return {
    type: config.backendType,
    async spawn(spec) {
      const { owner, signal } = spec
      const current = await currentDirectory(ctx, owner, policyOf(ctx, owner), signal)
      // One backend for each terminal, because it does not tell its spawner who the owner is.
      const stock = new BashTerminalBackend(backendContext(ctx), config, (process) => spawn(owner, current, process))
      return stock.spawn({ ...spec, cwd: spec.cwd ?? current })
    },
  }
}
