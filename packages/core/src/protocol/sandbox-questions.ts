// The questions by which a worker enters a sandbox and watches it (sandbox.sh).
import { assign, call } from './bash.ts'
import type { SandboxLaunch } from './recipe.ts'
import { type Question, question } from './requests.ts'

export interface HolderId {
  pid: number
  /** Its limit on file locks, which tells it from a later process with the same pid. */
  tag: string
}

/** What the worker compares before each command. */
export interface Watch {
  /** Folders that are bound, and must not be replaced. */
  bound: readonly string[]
  /** Pairs of paths that must stay the same file. */
  samePaths: readonly (readonly [string, string])[]
  /** Files that change when packages are installed, and must not be newer than `plannedStamp`. */
  installMarkers: readonly string[]
  plannedStamp: string
}

/** The text of /proc/<pid>/mountinfo, both read from outside the sandbox. */
export interface MountTables {
  outside: string
  inside: string
}

/** The answer is a complaint if it did not start. */
export function startHolder(tag: string): Question<HolderId | string> {
  return question({ en: 'start the sandbox', zh: '启动沙箱' }, call('start_holder', tag), ([line = '']) =>
    /^\d+$/.test(line) ? { pid: Number(line), tag } : line,
  )
}

export function joinHolder({ pid, tag }: HolderId): Question<boolean> {
  return question(
    { en: 'join the sandbox', zh: '加入沙箱' },
    call('join_holder', tag, String(pid)),
    ([word]) => word === 'joined',
  )
}

/** The text of /proc/self/mountinfo and /proc/net/unix. The worker refuses a command once they have changed. */
export const takeSnapshot: Question<{ mounts: string; sockets: string }> = question(
  { en: 'list its mounts and sockets', zh: '列出挂载点和套接字' },
  'take_snapshot',
  ([mounts = '', sockets = '']) => ({ mounts, sockets }),
)

/** `exposed` has the masked sockets that can still be seen inside. */
export function inspectSandbox(
  starterPid: number,
  masks: readonly string[],
  { bound, samePaths, installMarkers, plannedStamp }: Watch,
): Question<MountTables & { exposed: string[] }> {
  const variables = assign({
    bound,
    masked: masks,
    same_paths: samePaths.flat(),
    install_markers: installMarkers,
    planned_stamp: plannedStamp,
  })
  return question(
    { en: 'inspect the sandbox', zh: '检查沙箱' },
    `${variables}\ninspect_sandbox ${starterPid}`,
    ([outside = '', inside = '', ...exposed]) => ({ outside, inside, exposed }),
  )
}

function fstabLine(socket: string): string {
  const escaped = socket.replace(/[ \t\n\r\v\f\\]/g, (char) => `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`)
  return `/dev/null ${escaped} none bind\n`
}

/** What `sandbox_command` reads. */
export function launchVariables({ holderPid, bwrap, options, filter, masks, ownedCopies }: SandboxLaunch): string {
  return assign({
    holder_pid: String(holderPid),
    bwrap,
    bwrap_options: options,
    seccomp_filter: filter.toString('hex').replace(/../g, '\\x$&'),
    socket_masks: masks.map(fstabLine).join(''),
    owned_copies: ownedCopies,
  })
}
