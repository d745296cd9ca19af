// A read-only mount does not keep a process from connecting to a socket file, so each one has to be covered.
import { posix } from 'node:path'
import { aliasesOf, type Mount } from '../paths/mounts.ts'
import type { Ask } from '../protocol/recipe.ts'
import { findSockets, listSocketOwners } from '../protocol/survey-questions.ts'

interface ListedSocket {
  inode: string
  /** As its server wrote it, so possibly relative, or through a link. */
  name: string
}

interface SocketSearch {
  /** The text of /proc/net/unix. */
  listing: string
  /** Paths that count although the listing may lack them. */
  known: readonly string[]
  mounts: readonly Mount[]
  holderPid: number
  home: string
  isVisible(this: void, path: string): boolean
  isWritable(this: void, path: string): boolean
}

/** Datagram sockets, and others that are not connected. A name that starts with @ is no file. */
const CONNECTABLE = /(?<=\n)\w+: \w+ \w+ \w+ (?:0002 \w+|\w+ 01) +(\d+) ([^@\n][^\n]*)/g

export function parseSockets(listing: string): ListedSocket[] {
  return Array.from(listing.matchAll(CONNECTABLE), ([, inode = '', name = '']) => ({ inode, name }))
}

/** Oldest first. */
export function listeningNames(listing: string): string[] {
  return parseSockets(listing)
    .sort((a, b) => Number(a.inode) - Number(b.inode))
    .map(({ name }) => name)
}

/** The paths at which a sandbox would see a socket that belongs to a process outside it. */
export async function findForeignSockets(ask: Ask, search: SocketSearch): Promise<string[]> {
  const { mounts, holderPid, home, isVisible, isWritable } = search
  const visible = async (names: readonly string[]): Promise<string[]> => {
    const found = await ask(findSockets(posix.join(home, '.ssh'), [...new Set([...names, ...search.known])]))
    return [...new Set(found.flatMap((path) => aliasesOf(mounts, path)))].filter(isVisible)
  }
  const listed = parseSockets(search.listing)
  const absolute = listed.filter(({ name }) => name.startsWith('/'))
  const paths = await visible(absolute.map(({ name }) => name))
  // Finding the owners means looking at every process. Skip that if no socket can be the sandbox's own: those can only
  // be in its writable folders.
  if (absolute.length === listed.length && !paths.some(isWritable)) return paths

  const owners = Map.groupBy(await ask(listSocketOwners(holderPid)), ({ inode }) => inode)
  return visible(
    listed.flatMap(({ inode, name }) => {
      const processes = owners.get(inode) ?? []
      if (processes.length > 0 && processes.every(({ isMember }) => isMember)) return []
      return name.startsWith('/') ? [name] : processes.map(({ pid }) => `/proc/${pid}/cwd/${name}`)
    }),
  )
}
