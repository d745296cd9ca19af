import { rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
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

/** The part of the host's file watcher that the rig uses. */
interface Reloader {
  readonly configs: ReadonlyMap<string, unknown>
  readonly refreshTasks: ReadonlySet<Promise<void>>
}

/** The profile's patch file, and then the home's. */
const WATCHED_PATCH_FILES = 2
const WATCH_MS = 10_000

/** Waits for any reload. The first, just after the boot, would undo a change to a row. */
async function afterReload(ctx: Context): Promise<void> {
  const reloader = (): Reloader | undefined => ctx.get('hmr') as Reloader | undefined
  for (const dueAt = Date.now() + WATCH_MS; (reloader()?.configs.size ?? 0) < WATCHED_PATCH_FILES; await delay(5)) {
    if (Date.now() > dueAt) throw new Error('The host did not start to watch its patch files.')
  }
  for (const task of reloader()?.refreshTasks ?? []) await task
}

export async function setRowEnabled(ctx: Context, id: string, enabled: boolean): Promise<void> {
  await afterReload(ctx)
  const loader = loaderOf(ctx)
  const entry = [...loader.entries()].find(({ options }) => options.id === id)
  if (entry === undefined) throw new Error(`The host has no row "${id}".`)
  await entry.update({ disabled: !enabled })
  await loader.await()
}

export async function savePatch(ctx: Context, text: string): Promise<void> {
  await afterReload(ctx)
  // The loader sends this for each row that it applies again.
  const reloading = new Promise((resolve) => ctx.once('loader/partial-dispose' as never, resolve as never))
  // Written in place, the file could be read while it is still empty, and the host's watcher would miss the rest.
  const draft = join(import.meta.dirname, 'next.patch.yml')
  await writeFile(draft, text)
  await rename(draft, join(import.meta.dirname, '..', 'cordis.patch.yml'))
  await reloading
  await afterReload(ctx)
  await loaderOf(ctx).await()
}
