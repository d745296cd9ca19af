// Questions about the distro. One that could hang runs in the background, where its deadline ends it.
import type { Bilingual } from '../common/bilingual.ts'
import { WslError } from '../common/problem.ts'
import { call } from './bash.ts'
import { type Question, question } from './requests.ts'

export interface RealPath {
  path: string
  isFolder: boolean
}

/** wslpath waits for the drive, which can be a disconnected network share. */
const WSLPATH_MS = 5000

export const lookAt = (path: string): Bilingual => ({ en: `look at ${path}`, zh: `查看 ${path}` })
const translate = (path: string): Bilingual => ({ en: `translate ${path}`, zh: `转换路径 ${path}` })

export function inBackground<T>(task: Bilingual, words: readonly string[], parse: Question<T>['parse']): Question<T> {
  return question(task, call('in_background', ...words), parse)
}

/** The answer is the program's output without its last line end, or `undefined` if it failed. */
function output(task: Bilingual, ...words: string[]): Question<string | undefined> {
  return inBackground(task, ['reply_output', ...words], ([status, text = '']) =>
    status === '0' ? text.replace(/\n$/, '') : undefined,
  )
}

function succeeds(task: Bilingual, ...words: string[]): Question<boolean> {
  return inBackground(task, ['reply_output', ...words], ([status]) => status === '0')
}

/** For builtins that cannot block, which need no process. */
function atOnce(task: Bilingual, bash: string): Question<string> {
  return question(task, bash, ([text = '']) => text)
}

export const rcFingerprint: Question<string> = atOnce(
  { en: 'look at the rc files', zh: '查看 rc 文件' },
  'reply_rc_fingerprint',
)
export const mountTable: Question<string> = atOnce(
  { en: 'list its mounts', zh: '列出挂载点' },
  'reply_file /proc/self/mountinfo',
)
export const socketTable: Question<string> = atOnce(
  { en: 'list its sockets', zh: '列出套接字' },
  'reply_file /proc/net/unix',
)
export const osRelease: Question<string> = atOnce(
  { en: 'read /etc/os-release', zh: '读取 /etc/os-release' },
  'reply_file /etc/os-release',
)

const GIVE_VERSION: Bilingual = { en: 'give its versions', zh: '报告版本信息' }
export const kernelRelease: Question<string> = atOnce(GIVE_VERSION, 'reply_file /proc/sys/kernel/osrelease')
export const bashVersion: Question<string> = atOnce(GIVE_VERSION, 'reply "${BASH_VERSION%%(*}"')

export function versionOf(program: string): Question<string | undefined> {
  return output(GIVE_VERSION, program, '--version')
}

/** The program's path in the system's own folders, or an empty string. */
export function findProgram(name: string): Question<string> {
  return atOnce({ en: `look for ${name}`, zh: `查找 ${name}` }, call('find_program', name))
}

export function toLinuxPath(path: string): Question<string | undefined> {
  return { ...output(translate(path), 'wslpath', '-u', path), deadlineMs: WSLPATH_MS }
}

export function toWindowsPath(path: string): Question<string | undefined> {
  return { ...output(translate(path), 'wslpath', '-w', path), deadlineMs: WSLPATH_MS }
}

export function isFolder(path: string): Question<boolean> {
  return succeeds(lookAt(path), 'test', '-d', path)
}

export function pathExists(path: string): Question<boolean> {
  return succeeds(lookAt(path), 'test', '-e', path)
}

export function isProgram(path: string): Question<boolean> {
  return succeeds(lookAt(path), 'test', '-x', path)
}

export function makeFolder(path: string): Question<boolean> {
  return succeeds({ en: `make ${path}`, zh: `创建 ${path}` }, 'mkdir', '-p', '--', path)
}

export function readLink(path: string): Question<string | undefined> {
  return output({ en: `read the link ${path}`, zh: `读取链接 ${path}` }, 'readlink', '--', path)
}

export function resolvePaths<const T extends readonly string[]>(paths: T): Question<{ [K in keyof T]: RealPath }> {
  return inBackground(
    { en: `resolve ${paths[0]} and other paths`, zh: `解析 ${paths[0]} 等路径` },
    ['resolve_paths', ...paths],
    (fields) => {
      if (fields.length !== paths.length * 2) {
        throw new WslError({ en: '`realpath` failed in the distro', zh: '`realpath` 在发行版中运行失败' }, [
          {
            by: 'agent',
            action: {
              en: 'check that coreutils is installed and the drives are connected',
              zh: '确认已安装 coreutils，且驱动器都已连接',
            },
          },
        ])
      }
      const resolved = paths.map((_, at) => ({ path: fields[at * 2], isFolder: fields[at * 2 + 1] === 'folder' }))
      return resolved as { [K in keyof T]: RealPath }
    },
  )
}

/** Makes the folders, which share one parent under `root`, and marks that parent as used now. */
export function makePrivateFolders(root: string, folders: readonly string[]): Question<boolean> {
  return succeeds({ en: `make ${root}`, zh: `创建 ${root}` }, 'make_private', root, ...folders)
}

/** `usedAt` is in seconds, by the distro's clock. */
export function listPrivateFolders(root: string): Question<{ path: string; usedAt: number }[]> {
  return inBackground(
    { en: `list ${root}`, zh: `列出 ${root} 的内容` },
    ['reply_output', 'list_private', root],
    ([, listing = '']) =>
      Array.from(listing.matchAll(/^(\d+) (.*\/[0-9a-f]{16})\/$/gm), ([, usedAt, path = '']) => ({
        path,
        usedAt: Number(usedAt),
      })),
  )
}

/** The answer comes before the removal has finished. */
export function removePrivateFolders(folders: readonly string[]): Question<void> {
  return inBackground(
    { en: 'remove old private folders', zh: '删除旧的私有文件夹' },
    ['remove_private', ...folders],
    () => {},
  )
}
