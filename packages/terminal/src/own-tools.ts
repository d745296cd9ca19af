// The host ships its terminal tools switched off. This file mounts those same tools, with only our terminal types.
import type { Context } from '@deepseek-ai/cordis'
import { announce, takeInventory } from '@dsh-wsl/host'
import { mountContained, recordError } from '@dsh-wsl/host/containment'

/**
 * The scope of the terminal registry that we mount. All our terminal rows share it, whichever package they are from.
 */
export const OWN_SCOPE: symbol = Symbol.for('dsh-wsl/terminals')

declare module '@deepseek-ai/cordis' {
  interface Events {
    'dsh-wsl/has-terminal-tools'(): true
  }
}

// Imported with the plugin, so that the host's first turn cannot begin before the tools are there.
const shipped = await Promise.all([
  import('@deepseek-ai/dsh-tool-terminal'),
  import('@deepseek-ai/dsh-terminal'),
]).catch((error: NodeJS.ErrnoException) => error)

/** The tools tell the model that the type is "usually shell", which only the host's bundle has. */
function explainShellType(ctx: Context): () => unknown {
  return ctx.on('tools/pre-execute', async ({ name, arguments: args, agent }, next) => {
    if (name !== 'terminal_open' || (args as { type?: unknown } | null)?.type !== 'shell') return next()
    // A preset can give its agents their own terminal tools, with their own types.
    const tools = ctx.get('tools')
    if (tools?.get(name, agent) !== tools?.get(name)) return next()
    const { terminalTypes = [] } = takeInventory(ctx)
    if (terminalTypes.includes('shell')) return next()
    const reason = `There is no type "shell". For Linux, use one of: ${terminalTypes.join(', ')}. For a Windows terminal, the user can enable the host's terminal bundle.`
    return { kind: 'deny', reason }
  })
}

/**
 * Mounts the host's terminal tools. Returns a function that undoes this, or `undefined` if there is nothing to undo.
 */
export function mountOwnTools(ctx: Context): (() => unknown) | undefined {
  if (shipped instanceof Error) {
    if (shipped.code === 'ERR_MODULE_NOT_FOUND')
      return announce(ctx, (inventory) => (inventory.lacksTerminalTools = true))
    recordError(ctx, shipped)
    return undefined
  }
  if (ctx.bail('dsh-wsl/has-terminal-tools')) return undefined

  const [tools, { TerminalSessionService }] = shipped
  const scoped = ctx.isolate('terminals', OWN_SCOPE)
  const registry = scoped.plugin(TerminalSessionService)
  // Without the tools, the registry would only make us announce types that the model cannot open.
  const mounted = mountContained(scoped, tools, undefined, () => registry.dispose())
  const listeners = [ctx.on('dsh-wsl/has-terminal-tools', () => true), explainShellType(ctx)]
  return () => {
    for (const fiber of [mounted, registry]) void fiber.dispose()
    for (const stopListening of listeners) stopListening()
  }
}
