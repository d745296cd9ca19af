// Stops one plugin's failure from affecting the host or the other plugins, and records its cause for /wsl. This file
// must not import a host package at run time: if that package were missing, the row itself would fail.
import type { Context, Fiber, Plugin as HostPlugin } from '@deepseek-ai/cordis'
import { rowOf } from './loaded-rows.ts'

export type RowProblem = { missingServices: string[] } | { error: string }

declare module '@deepseek-ai/cordis' {
  interface Events {
    'dsh-wsl/problems'(byRowId: Record<string, RowProblem>): void
  }
}

interface Plugin<Config> {
  inject: string[]
  apply(ctx: Context, config: Config): void
}

const lastErrors = new Map<string, string>()

const rowIdOf = ({ fiber }: Context): string => rowOf(fiber)?.options.id ?? fiber.name

export function recordError(ctx: Context, error: unknown): void {
  const [id, message] = [rowIdOf(ctx), error instanceof Error ? error.message : String(error)]
  if (lastErrors.get(id) !== message) process.emitWarning(`${id} failed: ${message}`, 'dsh-wsl')
  lastErrors.set(id, message)
}

/**
 * Records an error instead of throwing it. For callbacks, such as a prompt section, whose failure would break others.
 */
export function contain<T>(ctx: Context, work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    recordError(ctx, error)
    return undefined
  }
}

/** Mounts a child plugin. If it throws, the error is recorded, and the host undoes what the plugin had registered. */
export function mountContained<Config>(
  ctx: Context,
  plugin: Plugin<Config>,
  config: Config,
  onFailure?: () => unknown,
): Fiber {
  function apply(inner: Context, checked: Config): void {
    try {
      plugin.apply(inner, checked)
    } catch (error) {
      recordError(ctx, error)
      onFailure?.()
      throw error
    }
  }
  return ctx.plugin({ name: ctx.fiber.name, ...plugin, apply } as HostPlugin, config)
}

/**
 * Starts the plugin as a child of the row. DSH 0.1.x would not boot if the row itself failed or waited for a service.
 */
export async function startContained<Config>(
  ctx: Context,
  config: Config,
  load: () => Promise<Plugin<Config>>,
): Promise<void> {
  const id = rowIdOf(ctx)
  lastErrors.delete(id)
  const plugin = await load().catch((error: unknown) => recordError(ctx, error))
  ctx.on('dsh-wsl/problems', (byRowId) => {
    const missingServices = plugin?.inject.filter((name) => ctx.get(name) === undefined) ?? []
    const error = lastErrors.get(id)
    if (missingServices.length > 0) byRowId[id] = { missingServices }
    else if (error !== undefined) byRowId[id] = { error }
  })
  if (plugin)
    await mountContained(ctx, plugin, config)
      .await()
      .catch(() => {})
}

export function rowProblems(ctx: Context): Record<string, RowProblem> {
  const byRowId: Record<string, RowProblem> = {}
  ctx.emit('dsh-wsl/problems', byRowId)
  return byRowId
}
