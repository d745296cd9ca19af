import { posix } from 'node:path'
import { verbatim } from '../common/bilingual.ts'
import { isWithin, parseMounts } from '../paths/mounts.ts'
import type { Ask, SandboxLaunch, SandboxSpec, StartFailure } from '../protocol/recipe.ts'
import { inspectSandbox, takeSnapshot } from '../protocol/sandbox-questions.ts'
import { isNotUtf8 } from '../protocol/survey-questions.ts'
import { isBoundInPlace } from './binds.ts'
import { openSockets } from './granted.ts'
import type { Holder } from './holder.ts'
import type { Layout } from './layout.ts'
import { findMountFault } from './mount-check.ts'
import { findForeignSockets, listeningNames } from './sockets.ts'

/**
 * Mounts the hard-linked folders read-only, and makes their parents mount points, which cannot be renamed. Otherwise a
 * command could move such a folder to where no search finds it.
 */
function protectShared({ shared, binds }: Layout): string[] {
  const parents = new Set<string>()
  for (const folder of shared) {
    const isInsideBind = (path: string): boolean => binds.some(({ to }) => path !== to && isWithin(path, to))
    for (let parent = posix.dirname(folder); isInsideBind(parent); parent = posix.dirname(parent)) parents.add(parent)
  }
  const outermostFirst = [...new Set([...parents, ...shared])].sort((a, b) => a.length - b.length)
  return outermostFirst.flatMap((path) => [
    shared.some((folder) => isWithin(path, folder)) ? '--ro-bind' : '--bind',
    path,
    path,
  ])
}

async function prepare(ask: Ask, layout: Layout, holder: Holder): Promise<SandboxLaunch | StartFailure> {
  const { bwrap, filter, binds, shared, hidden, home, tmp, ownedCopies } = layout
  const [id, snapshot] = await Promise.all([holder.join(ask), ask(takeSnapshot)])
  if (typeof id === 'string') return { reason: 'no-starter', complaint: verbatim(id) }

  const isWritable = (path: string): boolean => isBoundInPlace(binds, path)
  const isVisible = (path: string): boolean => isWritable(path) || !hidden.some((folder) => isWithin(path, folder))
  const listening = layout.sockets.length > 0 ? listeningNames(snapshot.sockets) : []
  const { uncovered, views } = await openSockets(ask, layout.sockets, { listening, tmp, isWritable, isVisible })
  const foreign = await findForeignSockets(ask, {
    listing: snapshot.sockets,
    known: holder.hiddenSockets,
    mounts: parseMounts(snapshot.mounts),
    holderPid: id.pid,
    home,
    isWritable,
    isVisible,
  })
  const masks = foreign.filter((path) => !uncovered.includes(path))
  // Sockets in a writable folder are not remembered, so that a command can reuse the name once their server has exited.
  holder.hiddenSockets = foreign.filter((path) => !isWritable(path))
  const watch = { ...layout, bound: [...binds.map(({ from }) => from), ...shared] }
  return {
    holderPid: id.pid,
    bwrap,
    filter,
    options: [
      ...layout.options,
      ...views.flatMap(({ from, to }) => ['--ro-bind', from, to]),
      ...layout.closingOptions,
      ...protectShared(layout),
    ],
    masks,
    ownedCopies,
    async findFault(starterPid) {
      const { exposed, ...tables } = await ask(inspectSandbox(starterPid, masks, watch))
      const open = exposed[0] ?? masks.find(isNotUtf8)
      if (open !== undefined) return { en: `the socket ${open} could not be hidden`, zh: `无法隐藏套接字 ${open}` }
      return findMountFault(tables, { binds, readOnly: shared, views, masks })
    },
  }
}

/** Each supervisor joins the holder's process namespace, and hides the sockets that exist at that moment. */
export function specFor(layout: Layout, holder: Holder): SandboxSpec {
  return { prepare: (ask) => prepare(ask, layout, holder) }
}
