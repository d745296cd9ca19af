// Keeps one plugin's failure from the host and from the other plugins, and keeps its cause for /wsl.
// A host that lacks a package fails every module that imports it, so nothing here may import one.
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

/** For code that the host calls on behalf of everyone, such as a part of the prompt. */
export function contain<T>(ctx: Context, work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    recordError(ctx, error)
    return undefined
  }
}

/** If the plugin throws, that is recorded, and the host undoes what it had registered. */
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

/** Starts a plugin below the row. DSH 0.1.x would not boot if the row itself failed or waited for a service. */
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
