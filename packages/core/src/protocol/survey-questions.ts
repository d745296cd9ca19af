// Questions about what a sandbox has to hide or protect (survey.sh).
import { RESTART_WSL, WslError } from '../common/problem.ts'
import { inBackground } from './distro-questions.ts'
import type { Question } from './requests.ts'

export interface SocketOwner {
  pid: number
  inode: string
  /** The process is in the sandbox that was asked about. */
  isMember: boolean
}

/** A large workspace with nothing in the cache can take this long to search. */
const SEARCH_MS = 120_000

/** Such a path has lost bytes on its way here, and so no longer names its file. */
export const isNotUtf8 = (path: string): boolean => path.includes('\ufffd')

export function notNewerThan(stamp: string, paths: readonly string[]): Question<string[]> {
  return inBackground(
    { en: 'look at the install folders', zh: '查看依赖安装目录' },
    ['reply_older', stamp, ...paths],
    (older) => older,
  )
}

/** The real paths of the sockets under `folder`, and of those at or beside `paths`. */
export function findSockets(folder: string, paths: readonly string[]): Question<string[]> {
  return inBackground(
    { en: 'look for sockets', zh: '查找套接字' },
    ['find_sockets', folder, ...paths],
    ([resolved, ...sockets]) => {
      if (Number(resolved) === paths.length + 1) return sockets
      throw new WslError(
        {
          en: "`realpath` failed on the distro's sockets, so they cannot be hidden and nothing ran",
          zh: '`realpath` 无法解析发行版的套接字，因此无法隐藏它们，没有运行任何命令',
        },
        RESTART_WSL,
      )
    },
  )
}

export interface SocketMatch {
  /** The index of the pattern. */
  pattern: number
  /** The path that matched, in its real folder. It differs from `real` if it is a link. */
  place: string
  real: string
}

export function matchSockets(patterns: readonly string[]): Question<SocketMatch[]> {
  return inBackground({ en: 'look for sockets', zh: '查找套接字' }, ['match_sockets', ...patterns], (fields) =>
    fields.flatMap((pattern, at) =>
      at % 3 === 0 ? [{ pattern: Number(pattern), place: fields[at + 1] ?? '', real: fields[at + 2] ?? '' }] : [],
    ),
  )
}

/** It lists only processes whose descriptors the user may see. */
export function listSocketOwners(holderPid: number): Question<SocketOwner[]> {
  return inBackground(
    { en: 'list its sockets', zh: '列出套接字' },
    ['list_socket_owners', String(holderPid)],
    ([members = '', ...links]) => {
      const memberPids = new Set(members.split(' '))
      return links.flatMap((link) => {
        const [, pid = '', inode] = /^\/proc\/(\d+)\/fd socket:\[(\d+)\]$/.exec(link) ?? []
        return inode === undefined ? [] : [{ pid: Number(pid), inode, isMember: memberPids.has(pid) }]
      })
    },
  )
}

/** The real path and the text of each file that a pattern matches, and the real path of each link on the way. */
export function traceFiles(
  patterns: readonly string[],
  reads: 'all' | 'own' | 'none',
): Question<{ path: string; text: string }[]> {
  return inBackground({ en: 'read the rc files', zh: '读取 rc 文件' }, ['trace_files', reads, ...patterns], (fields) =>
    fields.flatMap((path, at) => (at % 2 === 0 ? [{ path, text: fields[at + 1] ?? '' }] : [])),
  )
}

/** Real paths. The patterns may hold no white space. */
export function findForeignFiles(patterns: readonly string[]): Question<string[]> {
  return inBackground(
    { en: 'list its settings', zh: '列出配置文件' },
    ['find_foreign_files', ...patterns],
    (files) => files,
  )
}

/** The entries of /proc that belong to no process. */
export const listKernelFiles: Question<string[]> = inBackground(
  { en: 'list /proc', zh: '列出 /proc 的内容' },
  ['list_kernel_files'],
  (files) => files,
)

/** It does not look inside what it has found. `undefined` if the search failed. */
export function findNamed(folder: string, depth: number, names: readonly string[]): Question<string[] | undefined> {
  const words = ['find_named', folder, String(depth), ...names]
  const search = inBackground({ en: `search ${folder}`, zh: `搜索 ${folder}` }, words, (paths) =>
    paths.pop() === 'ok' ? paths : undefined,
  )
  return { ...search, deadlineMs: SEARCH_MS }
}

export interface HardLinks {
  path: string
  /** One for each name. */
  files: { inode: string; links: number }[]
}

/** For each folder, up to `limit` files with several links, outside a node_modules' own `.pnpm`. `samples` narrows the search. */
export function listHardLinks(
  folders: readonly string[],
  limit: number,
  samples: readonly string[],
): Question<HardLinks[]> {
  const words = ['list_hard_links', String(limit), samples.join(' '), ...folders]
  const search = inBackground({ en: 'search the install folders', zh: '搜索依赖安装目录' }, words, (listings) =>
    folders.map((path, at) => {
      const files = (listings[at] ?? '').matchAll(/(\d+):(\d+)/g)
      return { path, files: Array.from(files, ([, inode = '', links]) => ({ inode, links: Number(links) })) }
    }),
  )
  return { ...search, deadlineMs: SEARCH_MS }
}
