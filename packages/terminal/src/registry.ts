// Finds the host's terminal registry. It has a scope of its own, and may load before our row, after it, or never.
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { contain, mountContained } from '@dsh-wsl/host/containment'
import { isTerminalTools, type LoadedRow, profileRows, rowOf } from '@dsh-wsl/host/loaded-rows'
import { mountOwnTools, OWN_SCOPE } from './own-tools.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'loader/entry-init'(row: LoadedRow): void
    'loader/partial-dispose'(row: LoadedRow): void
  }
}

/** A context's map from the name of a service to the label of its scope. */
const SCOPES = Symbol.for('cordis.isolate')

const scopeOf = (ctx: Context): symbol | undefined =>
  (Reflect.get(ctx, SCOPES) as Record<string, symbol | undefined>)['terminals']

/** The scope of the registry to join. `undefined` if the user has disabled the host's terminal tools. */
function findScope(ctx: Context): symbol | undefined {
  const rows = profileRows(ctx).filter(isTerminalTools)
  if (rows.length === 0) return ctx.get('terminals') === undefined ? OWN_SCOPE : scopeOf(ctx)
  const enabled = rows.find((row) => !row.disabled)
  return enabled && scopeOf(enabled.ctx)
}

/**
 * Watches the host's terminal tools. Calls `changed` before a new row starts, and `settled` after a removed one stops.
 */
function watchHostTerminals(ctx: Context, changed: () => void, settled: () => void): void {
  const run = (work: () => void): unknown => ctx.fiber.uid !== null && contain(ctx, work)
  // A new row gets its options just after the event, and is then imported.
  const check = (isRelevant: () => boolean): void =>
    queueMicrotask(() => {
      if (!isRelevant()) return
      run(changed)
      setImmediate(run, settled)
    })
  const onRow = (row: LoadedRow | undefined): void => check(() => row !== undefined && isTerminalTools(row))
  ctx.on('loader/entry-init', onRow)
  ctx.on('loader/partial-dispose', onRow)
  ctx.on('internal/status', (fiber) => onRow(rowOf(fiber)), { global: true })
  ctx.on('internal/service', (name) => check(() => name === 'terminals'), { global: true })
}

/** Runs `apply` with the registry that the `terminal_*` tools use, and again whenever that registry is replaced. */
export function inTerminalRegistry(ctx: Context, apply: (ctx: Context) => void): void {
  let joined: { scope: symbol; fiber: Fiber } | undefined
  let unmountOwnTools: (() => unknown) | undefined

  function join(): void {
    const scope = findScope(ctx)
    // The host's tools have the same names as ours, and would fail to load.
    if (scope !== OWN_SCOPE) unmountOwnTools = void unmountOwnTools?.()
    if (scope === joined?.scope) return
    void joined?.fiber.dispose()
    const plugin = { inject: ['terminals', 'sandboxPolicy'], apply }
    joined = scope && { scope, fiber: mountContained(ctx.isolate('terminals', scope), plugin, undefined) }
  }

  function mountIfNeeded(): void {
    if (joined?.scope === OWN_SCOPE) unmountOwnTools ??= mountOwnTools(ctx)
  }

  watchHostTerminals(ctx, join, mountIfNeeded)
  join()
  mountIfNeeded()
}
