import type { Context } from '@deepseek-ai/cordis'

/** The part of the host's loader that the rig uses. */
export interface Loader {
  /** Resolves when no row is loading any more. */
  await(): Promise<void>
  entries(): Iterable<{
    readonly options: { readonly id: string }
    update(options: { disabled: boolean }): Promise<void>
  }>
}

export function loaderOf(ctx: Context): Loader {
  return ctx.get('loader') as Loader
}

export async function setRowEnabled(ctx: Context, id: string, enabled: boolean): Promise<void> {
  const loader = loaderOf(ctx)
  const entry = [...loader.entries()].find(({ options }) => options.id === id)
  if (entry === undefined) throw new Error(`The host has no row "${id}".`)
  await entry.update({ disabled: !enabled })
  await loader.await()
}
