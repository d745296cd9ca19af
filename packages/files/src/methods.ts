// Sends each call of the file provider to the distro, or on to the host's own code.
import type { Context } from '@deepseek-ai/cordis'
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import { abortable, isWithin, sameName } from '@dsh-wsl/core'
import { Changes } from './changes.ts'
import { withDriveGrants } from './drive-grants.ts'
import { asFsError, cannot } from './errors.ts'
import type { HostPath, Located, Locator } from './locator.ts'
import { reportToInstructionLoader } from './nested-instructions.ts'
import type { Provider } from './provider.ts'
import { Reads, WHOLE_READ_BYTES } from './reads.ts'
import type { Methods } from './seam.ts'
import { meaningsOf } from './spelling.ts'
import { checkTyped, served, type ServedFile } from './targets.ts'
import { applyPatch, replaceLiteral } from './text.ts'
import { watchByPolling } from './watch.ts'

type TakesTarget = 'stat' | 'readText' | 'streamText' | 'readBytes' | 'readByteRange' | 'listDir' | 'watch'

type Rest<Name extends TakesTarget> = Parameters<Provider[Name]> extends [FsTarget, ...infer Args] ? Args : never

/** The tools that go on to use a file's content. */
const USES_CONTENT = new Set(['read', 'read_image', 'edit', 'write'])

function inDistros<Name extends TakesTarget>(
  name: Name,
  serve: (stock: Provider, file: ServedFile, ...args: Rest<Name>) => ReturnType<Provider[Name]>,
): Methods<Provider> {
  const method = (stock: Provider, target: FsTarget, ...args: Rest<Name>): unknown => {
    const file = served(target)
    return file ? serve(stock, file, ...args) : Reflect.apply(stock[name], undefined, [target, ...args])
  }
  return { [name]: method }
}

export function fileMethods(ctx: Context, locator: Locator): Methods<Provider> {
  const reads = new Reads(locator)
  const changes = new Changes(locator)
  const onResolved = reportToInstructionLoader(ctx, locator.currentCall)
  const unloaded = new AbortController()
  ctx.effect(() => () => unloaded.abort())

  /** Returns `undefined` synchronously for a plain Windows path. */
  function locate(
    verb: string,
    stock: Provider,
    typed: string,
    given?: string,
    signal?: AbortSignal,
  ): Promise<Located | HostPath> | undefined {
    const call = locator.currentCall()
    // str_replace_editor takes only absolute paths, and names no directory.
    const cwd = given ?? (typed.startsWith('/') ? call?.exec.agent?.session.header.cwd : undefined) ?? stock.config.cwd
    const meanings = meaningsOf(typed, cwd, process.platform)
    if (meanings.length === 0) return undefined
    const maxBytes = USES_CONTENT.has(call?.exec.name ?? '') ? WHOLE_READ_BYTES : 0
    return asFsError(verb, { displayPath: typed }, signal, () => {
      checkTyped(typed)
      return locator.locate({ typed, cwd, meanings, maxBytes, signal })
    })
  }

  return {
    async resolve(stock, typed, options) {
      const located = (await locate('resolve', stock, typed, options?.cwd, options?.signal)) ?? typed
      const target = typeof located === 'string' ? await stock.resolve(located, options) : reads.targetFor(located)
      onResolved(typed, options?.cwd, target)
      if (typeof located !== 'string') return target
      // A drive letter or a link can lead into a distro.
      const behind = await locate('resolve', stock, target.targetKey, stock.config.cwd, options?.signal)
      return typeof behind === 'object' ? reads.targetFor(behind) : target
    },
    async lstat(stock, typed, options, signal) {
      const located = (await locate('lstat', stock, typed, options?.cwd, signal)) ?? typed
      if (typeof located === 'string') return stock.lstat(located, options, signal)
      return asFsError('lstat', { displayPath: typed }, signal, () => reads.lstat(stock, located, signal))
    },
    contains(stock, parent, child) {
      const [outer, inner] = [served(parent), served(child)]
      if (outer === undefined || inner === undefined) return outer === inner && stock.contains(parent, child)
      return sameName(outer.distro, inner.distro) && isWithin(inner.path, outer.path)
    },
    ...inDistros('stat', (...args) => reads.stat(...args)),
    ...inDistros('readText', (...args) => reads.readText(...args)),
    ...inDistros('streamText', (...args) => Promise.resolve(reads.streamText(...args))),
    ...inDistros('readBytes', (...args) => reads.readBytes(...args)),
    ...inDistros('readByteRange', (...args) => reads.readByteRange(...args)),
    ...inDistros('listDir', (...args) => reads.listDir(...args)),
    ...inDistros('watch', (_, file, changed, signal) =>
      asFsError('watch', file, signal, async () => {
        const closed = new AbortController()
        const over = AbortSignal.any([closed.signal, unloaded.signal])
        const started = locator.distro(file.distro).then((distro) => watchByPolling(distro, file.path, changed, over))
        // The signal cancels only the start. After that, the caller closes the watch.
        await abortable(signal, started).catch((error: unknown) => {
          closed.abort()
          throw error
        })
        return () => Promise.resolve(closed.abort())
      }),
    ),
    writeText(stock, target, content, intent, signal, policy) {
      const file = served(target)
      if (file) return changes.write(file, content, intent, { stock, signal, policy })
      return withDriveGrants(locator, { target, signal, policy }, (fence) =>
        stock.writeText(target, content, intent, signal, fence),
      )
    },
    writeBytes(stock, target, data, intent, signal, policy) {
      const file = served(target)
      if (file) return changes.writeBytes(file, Buffer.from(data), intent, { stock, signal, policy })
      return withDriveGrants(locator, { target, signal, policy }, (fence) =>
        stock.writeBytes(target, data, intent, signal, fence),
      )
    },
    editText(stock, target, edit, expected, signal, policy) {
      const file = served(target)
      if (file)
        return changes.revise('edit', file, expected, { stock, signal, policy }, (text) =>
          replaceLiteral(text, edit, file),
        )
      return withDriveGrants(locator, { target, signal, policy }, (fence) =>
        stock.editText(target, edit, expected, signal, fence),
      )
    },
    patchText(stock, target, hunks, expected, signal, policy) {
      const file = served(target)
      if (file)
        return changes.revise('patch', file, expected, { stock, signal, policy }, (text) =>
          applyPatch(text, hunks, file),
        )
      return withDriveGrants(locator, { target, signal, policy }, (fence) =>
        stock.patchText(target, hunks, expected, signal, fence),
      )
    },
    deleteFile(stock, target, expected, signal, policy) {
      const file = served(target)
      if (file) return changes.remove(file, expected, { stock, signal, policy })
      return withDriveGrants(locator, { target, signal, policy }, (fence) =>
        stock.deleteFile(target, expected, signal, fence),
      )
    },
    async moveFile(stock, source, destination, options, signal, policy) {
      const [from, to] = [served(source), served(destination)]
      if (from && to) return changes.move(from, to, options, { stock, signal, policy })
      if (from === to) {
        return withDriveGrants(locator, { target: source, destination, signal, policy }, (fence) =>
          stock.moveFile(source, destination, options, signal, fence),
        )
      }
      const reason =
        'a file cannot move between Windows and a distro in one step. Add the new file, and delete the old one.'
      throw cannot('move', source, reason, 'FS_IO_ERROR')
    },
  }
}
