// Resolves an `allow` entry for one workspace, and decides whether it may be granted.
import { posix } from 'node:path'
import type { Bilingual } from '../common/bilingual.ts'
import { sameName } from '../common/names.ts'
import type { Problem, Remedy } from '../common/problem.ts'
import type { AllowEntry, PathEntry, Service } from '../grants/entry.ts'
import { findGitFolder } from '../grants/git-folder.ts'
import { findGrantedSockets } from '../grants/granted-sockets.ts'
import { exactly, SERVICE_NEEDS, type SocketWish } from '../grants/services.ts'
import { type Grant, isFolderGrant } from '../grants/store.ts'
import { distroOf } from '../paths/location.ts'
import { isWithin } from '../paths/mounts.ts'
import type { Translator } from '../paths/translator.ts'
import { pathExists, resolvePaths, socketTable } from '../protocol/distro-questions.ts'
import type { Ask } from '../protocol/recipe.ts'
import { matchSockets } from '../protocol/survey-questions.ts'
import type { Pool } from '../worker/pool.ts'
import { listeningNames } from './sockets.ts'
import { findHeld } from './workspace-rules.ts'
import { findOverlap, pinPath, type Protected, undoesSandbox } from './workspace.ts'

/**
 * Why an entry cannot be granted. `isAbsent`: the thing does not exist, so an entry from the setting is just ignored.
 */
export interface GrantRefusal extends Problem {
  isAbsent?: boolean
  /** The path whose appearance would change that. */
  awaits?: string
}

/** Whoever reaches one of these can start programs outside the sandbox. */
const WAYS_OUT = /^\/run\/(WSL|systemd|dbus|user\/\d+\/(bus|systemd))(\/|$)/

const SOCKET_NAME = /(\.sock(et)?|\/\.s\.[^/]+|\/S\.[^/]+)$/

const FULL_ACCESS: Remedy = {
  by: 'agent',
  action: {
    en: 'choose a narrower path, or ask for full access for one command',
    zh: '选择范围更小的路径，或为单条命令申请完全访问权限',
  },
}

const absent = (cause: Bilingual, remedy: Remedy): GrantRefusal => ({ cause, remedies: [remedy], isAbsent: true })

/** The real path of the socket that a grant of the service would open now. */
export async function findServiceSocket(
  ask: Ask,
  wish: SocketWish,
  isWritable: (path: string) => boolean,
): Promise<string | undefined> {
  const [socket] = await findGrantedSockets(ask, wish, listeningNames(await ask(socketTable)), isWritable)
  return socket?.real
}

export class GrantRules {
  readonly #pool: Pool
  readonly #paths: Translator
  readonly #protected: Protected
  readonly #workspace: string | undefined
  readonly #ask: Ask = (question) => this.#pool.ask(question)

  /** `workspace` is its real path, if it is in this distro. */
  constructor(pool: Pool, paths: Translator, protectedPaths: Protected, workspace: string | undefined) {
    this.#pool = pool
    this.#paths = paths
    this.#protected = protectedPaths
    this.#workspace = workspace
  }

  /** The socket that was `approved` comes first, for as long as it listens. */
  wishFor(service: Service, approved?: string): SocketWish {
    const { survey, rcVariables } = this.#protected
    const wish = SERVICE_NEEDS[service].sockets({ uid: survey.uid, home: survey.home, rcVariables })
    return approved === undefined ? wish : { ...wish, patterns: [exactly(approved), ...wish.patterns] }
  }

  /** `isWritable` says what the sandbox can already write. */
  resolve(entry: AllowEntry, isWritable: (path: string) => boolean): Promise<Grant | GrantRefusal> {
    if (entry === 'git') return this.#resolveGit()
    return typeof entry === 'string' ? this.#resolveService(entry, isWritable) : this.#resolvePath(entry)
  }

  /**
   * Why a grant would let a command leave the sandbox. A folder follows the rules for a workspace, and also must not
   * hold part of `loginPath`, where an approved command finds its programs.
   */
  async findDanger(grant: Grant, loginPath: string | undefined): Promise<GrantRefusal | undefined> {
    if (grant.kind === 'socket' && WAYS_OUT.test(grant.path)) {
      return {
        cause: {
          en: `the socket ${grant.path} starts programs outside the sandbox`,
          zh: `套接字 ${grant.path} 能在沙箱之外启动程序`,
        },
        remedies: [FULL_ACCESS],
      }
    }
    if (!isFolderGrant(grant)) return undefined
    const { kind, path } = grant
    if (kind === 'folder' && isWithin(path, this.#protected.survey.tmp)) {
      const action = {
        en: "use the sandbox's own /tmp, which is writable, or a folder elsewhere",
        zh: '使用沙箱自己的 /tmp（可写），或其他位置的文件夹',
      }
      return {
        cause: {
          en: `${path} is in the real /tmp, which the sandbox replaces`,
          zh: `${path} 位于真实的 /tmp 中，而沙箱会替换该目录`,
        },
        remedies: [{ by: 'agent', action }],
      }
    }
    const folders = loginPath?.split(':').filter((folder) => folder.startsWith('/')) ?? []
    const [now, ...real] = await this.#ask(resolvePaths([path, ...folders]))
    if (now.path !== path)
      return {
        cause: { en: `${path} now resolves to ${now.path}`, zh: `${path} 现在指向 ${now.path}` },
        remedies: [FULL_ACCESS],
      }
    const onPath = findHeld(path, this.#protected.survey, [...folders, ...real.map((folder) => folder.path)])
    const overlap =
      findOverlap(path, this.#protected)?.cause ??
      (onPath && { en: `holds ${onPath}, which is on the PATH`, zh: `包含 PATH 中的 ${onPath}` })
    return overlap
      ? { cause: undoesSandbox({ en: path, zh: `${path} ` }, overlap), remedies: [FULL_ACCESS] }
      : undefined
  }

  async #resolveGit(): Promise<Grant | GrantRefusal> {
    const workspace = this.#workspace
    const found = workspace && (await findGitFolder(this.#ask, workspace))
    if (!workspace || !found) {
      return absent(
        {
          en: 'the workspace is in no git repository, or its `.git` file names one that does not point back at it',
          zh: '工作区不在任何 git 仓库中，或其 `.git` 文件所指的仓库没有指回该工作区',
        },
        {
          by: 'user',
          when: {
            en: 'if it is a worktree that was moved, or made by Git for Windows',
            zh: '如果它是移动过的工作树，或由 Git for Windows 创建',
          },
          action: { en: 'run `git worktree repair` on it in Linux', zh: '在 Linux 中对它运行 `git worktree repair`' },
        },
      )
    }
    // A git directory inside the workspace needs no grant. It is still pinned, so that an agent cannot delete it and
    // then be granted the repository above.
    const pinned = this.#pinned('git', `${workspace}/.git`, found)
    return isWithin(found, workspace) ? { kind: 'git', path: found } : pinned
  }

  async #resolveService(service: Service, isWritable: (path: string) => boolean): Promise<Grant | GrantRefusal> {
    const path = await findServiceSocket(this.#ask, this.wishFor(service), isWritable)
    if (path !== undefined) return { kind: service, path }
    const cause = {
      en: `${this.#pool.distro} has no socket of ${service} for this user`,
      zh: `${this.#pool.distro} 中没有该用户的 ${service} 套接字`,
    }
    return absent(cause, { by: 'user', action: SERVICE_NEEDS[service].remedy })
  }

  async #resolvePath(location: PathEntry): Promise<Grant | GrantRefusal> {
    const { distro } = this.#pool
    const path = sameName(distroOf(location) ?? distro, distro) ? await this.#paths.find(location) : undefined
    if (path === undefined) {
      return absent(
        {
          en: `${location.path} is not in ${distro}, or not mounted there`,
          zh: `${location.path} 不在 ${distro} 中，或未挂载到其中`,
        },
        {
          by: 'agent',
          action: { en: 'give a Linux path', zh: '提供 Linux 路径' },
        },
      )
    }
    const [[real], [socket, ...inside], exists] = await Promise.all([
      this.#ask(resolvePaths([path])),
      this.#ask(matchSockets([exactly(path), `${exactly(path)}/*`, `${exactly(path)}/.*`])),
      this.#ask(pathExists(path)),
    ])
    if (location.isHostRoot && (real.path !== path || (exists && !real.isFolder))) {
      const cause = {
        en: `the additional writable root ${path} is not a folder, or leads through a symbolic link`,
        zh: `附加可写根目录 ${path} 不是文件夹，或经过了符号链接`,
      }
      const action = { en: 'give the real path of a folder', zh: '提供文件夹的真实路径' }
      return { cause, remedies: [{ by: 'user', action }] }
    }
    if (socket?.pattern === 0) {
      const pinned = this.#pinned('folder', path, socket.real)
      return 'cause' in pinned ? pinned : { kind: 'socket', path: socket.real, place: socket.place }
    }
    if (!exists && (SOCKET_NAME.test(path) || isWithin(real.path, '/run'))) {
      return {
        ...absent(
          { en: `there is no socket at ${path}`, zh: `${path} 处没有套接字` },
          { by: 'user', action: { en: 'start its server', zh: '启动对应的服务' } },
        ),
        awaits: path,
      }
    }
    if (socket !== undefined && this.#protected.survey.hidden.some((folder) => isWithin(real.path, folder))) {
      const names = [socket, ...inside].slice(0, 5).map(({ place }) => place)
      return {
        cause: { en: `${path} is a hidden folder`, zh: `${path} 是被沙箱隐藏的文件夹` },
        remedies: [
          {
            by: 'agent',
            action: {
              en: `allow a socket in it: ${names.join(', ')}`,
              zh: `改为授权其中的套接字：${names.join('、')}`,
            },
          },
        ],
      }
    }
    if (exists && !real.isFolder) {
      const action = {
        en: `allow its folder, ${posix.dirname(real.path)}, or ask for full access for one command`,
        zh: `授权它所在的文件夹 ${posix.dirname(real.path)}，或为单条命令申请完全访问权限`,
      }
      return {
        cause: {
          en: `${path} is neither a folder nor a socket that this user may use`,
          zh: `${path} 既不是文件夹，也不是该用户可用的套接字`,
        },
        remedies: [{ by: 'agent', action }],
      }
    }
    const pinned = this.#pinned('folder', path, real.path)
    return exists || 'cause' in pinned ? pinned : { kind: 'folder', path: real.path, isNew: true }
  }

  #pinned(kind: 'git' | 'folder', path: string, real: string): Grant | GrantRefusal {
    const first = pinPath(this.#pool.distro, { path, real })
    if (first === real) return { kind, path: real }
    return {
      cause: {
        en: `${path} now resolves to ${real} instead of ${first}`,
        zh: `${path} 现在指向 ${real}，而不是原来的 ${first}`,
      },
      remedies: [
        {
          by: 'user',
          when: { en: 'if that is intended', zh: '如果这是有意的' },
          action: { en: 'restart DSH', zh: '重启 DSH' },
        },
      ],
    }
  }
}
