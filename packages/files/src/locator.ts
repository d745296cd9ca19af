import { isAbsolute } from 'node:path'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import { abortable, type Distro, type FileAccess, isWithin, type Look, resolveTarget } from '@dsh-wsl/core'
import { type Caller, fileAccess } from '@dsh-wsl/host'
import { Availability } from './availability.ts'
import type { CurrentCall } from './calls.ts'
import { JustSeen } from './just-seen.ts'
import { keyOf, type LinuxLocation } from './spelling.ts'
import { existsOnWindows, isHostsOwn, isUnderCwd, onWindows, topmostOf } from './windows-side.ts'

export interface Located {
  /** The distro's name as WSL spells it, if WSL answers. */
  distro: string
  /** The Linux path as the agent's commands see it. */
  path: string
  /** Absent if the distro does not answer. */
  look?: Look
}

/** A path for the host's own provider. */
export type HostPath = string

interface LocateRequest {
  typed: string
  cwd: string
  meanings: readonly LinuxLocation[]
  /** The file is read in the same request if it is no larger than this. */
  maxBytes: number
  signal: AbortSignal | undefined
}

interface Found {
  distro: Distro
  path: string
  look: Look
  onDrive: HostPath | undefined
}

/** The longest chain of links into and out of the private /tmp that is followed. */
const MAX_TMP_LINKS = 8
const DRIVE_MOUNT = /^\/mnt\/[a-z](\/|$)/

const exists = (look: Look | undefined): boolean => look !== undefined && !('absence' in look)

/** A host on Linux, where tests run, cannot open a drive's path, so there the distro serves the file. */
async function pathOnDrive({ files }: Distro, path: string): Promise<HostPath | undefined> {
  const windowsPath = await files.reader.paths.toWindows(path)
  return windowsPath !== undefined && isAbsolute(windowsPath) ? windowsPath : undefined
}

/** Finds the file that a path means to the current call. */
export class Locator {
  readonly currentCall: CurrentCall
  readonly justSeen: JustSeen = new JustSeen()
  readonly #caller: () => Caller
  readonly #availability = new Availability()

  constructor(caller: () => Caller, currentCall: CurrentCall) {
    this.#caller = caller
    this.currentCall = currentCall
  }

  get hasStandingGrants(): boolean {
    return Boolean(this.#caller().settings.allow?.length)
  }

  /** Without a name, the distro in which commands would run from `cwd`. */
  async distro(name: string | undefined, cwd = ''): Promise<Distro> {
    const { member, settings } = this.#caller()
    const current = name === undefined ? cwd : keyOf({ distro: name, path: '/' })
    const { installed, user } = await resolveTarget(member.wsl.catalogue, { current, settings })
    return member.wsl.distro(installed, user)
  }

  access(distro: Distro, signal: AbortSignal | undefined, policy?: SandboxExecutionPolicy): Promise<FileAccess> {
    return fileAccess(this.#caller(), distro, { agent: this.currentCall()?.exec.agent, signal, policy })
  }

  /** Runs `work`, which must only read. `undefined` if the distro does not answer; the caller then uses the share. */
  attempt<T extends object>(
    name: string,
    work: (distro: Distro) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T | undefined> {
    return this.#availability.attempt(name, async () => work(await this.distro(name)), signal)
  }

  async locate(request: LocateRequest): Promise<Located | HostPath> {
    const { typed, cwd, meanings, signal } = request
    const [first] = meanings as [LinuxLocation]
    if (isHostsOwn(first)) return onWindows(first, cwd)
    const top = topmostOf(first)
    const isBare = first.distro === undefined && !DRIVE_MOUNT.test(first.path)
    // Windows comes first for /code/x, and Linux for ~/x.
    if (isBare && first.kind === 'linux' && (await existsOnWindows(first, cwd))) return typed
    const windowsHasTop = isBare && (await existsOnWindows(top, cwd))
    const mayBeWindows = windowsHasTop && first.kind === 'linux'
    const isInWorkspace = mayBeWindows && isUnderCwd(first, cwd)

    const found: (Located | HostPath)[] = []
    for (const meaning of meanings) {
      const located = await this.#locateOne(meaning, request, isInWorkspace)
      if (typeof located === 'string' ? meaning === first : exists(located.look)) return located
      found.push(located)
    }
    const [located] = found as [Located]
    if (!windowsHasTop) return located
    if (isInWorkspace) return typed
    // Otherwise the path belongs to the side that has its topmost folder, and to Linux if both have.
    const inLinux = await this.attempt(
      located.distro,
      async ({ files: { reader } }) => reader.lookWithoutReading(await reader.paths.toLinux(top)),
      signal,
    )
    // A distro that does not answer is no reason to choose Windows.
    if (inLinux === undefined || exists(inLinux)) return located
    if (mayBeWindows) return typed
    if (this.currentCall()?.intentFor(typed) !== 'create') return onWindows(first, cwd)
    // For example ~/.npmrc, which may also mean a new file in the Linux home.
    throw new Error(
      `~ is the Linux home, but only the Windows home has ${top.path}. Give the full path: ${onWindows(first, cwd)} or ${located.path}`,
    )
  }

  async #locateOne(
    meaning: LinuxLocation,
    request: LocateRequest,
    isInWorkspace: boolean,
  ): Promise<Located | HostPath> {
    const { typed, cwd, signal } = request
    const intent = this.currentCall()?.intentFor(typed)
    // The share cannot be written to and does not show the private /tmp, so those calls have to wait for the distro.
    const mustAnswer = !isInWorkspace && intent !== undefined && (intent !== 'read' || isWithin(meaning.path, '/tmp'))
    const find = (): Promise<Found> => this.#find(meaning, request)
    const found = await (mustAnswer
      ? abortable(signal, find()).catch((error: unknown) => {
          if (meaning.distro !== undefined || this.#hasDistros || signal?.aborted) throw error
        })
      : this.#availability.attempt(meaning.distro ?? '', find, signal))
    if (found !== undefined) {
      const { distro, path, onDrive } = found
      await distro.files.writer.removeStrays()
      return onDrive ?? { distro: distro.name, path, look: await this.#lookInPrivateTmp(found, request) }
    }
    // With no distro installed, /home/me is a Windows path. A slow distro must not have that effect.
    if (meaning.distro === undefined && !this.#hasDistros) return typed
    if (meaning.kind === 'home')
      throw new Error('the distro does not answer, so its home is unknown. Give the full path.')
    return { distro: meaning.distro ?? (await this.distro(undefined, cwd)).name, path: meaning.path }
  }

  get #hasDistros(): boolean {
    return this.#caller().member.wsl.catalogue.known().length > 0
  }

  async #find(meaning: LinuxLocation, { cwd, maxBytes }: LocateRequest): Promise<Found> {
    const distro = await this.distro(meaning.distro, cwd)
    const { reader } = distro.files
    const path = await reader.paths.toLinux(meaning)
    // Windows reads its own drives much faster, but cannot follow every link that Linux made there.
    const wasOnDrive = await pathOnDrive(distro, path)
    const look = await (wasOnDrive ? reader.lookWithoutReading(path) : reader.look(path, maxBytes))
    const onDrive = look.real === path ? wasOnDrive : await pathOnDrive(distro, look.real)
    return { distro, path, onDrive, look: wasOnDrive && !onDrive ? await reader.look(path, maxBytes) : look }
  }

  /** Looks up a /tmp path in the call's sandbox. Falls back to the real /tmp for a file that exists only there. */
  async #lookInPrivateTmp(
    { distro, path, look: real }: Found,
    { typed, maxBytes, signal }: LocateRequest,
  ): Promise<Look> {
    const call = this.currentCall()
    let next = isWithin(path, '/tmp') ? path : real.real
    if (call === undefined || call.isUnconfined || !isWithin(next, '/tmp')) return real
    const { policy } = await this.access(distro, signal)
    let look = real
    for (let links = 0; policy !== undefined && isWithin(next, '/tmp') && links < MAX_TMP_LINKS; links++) {
      const own = await abortable(signal, distro.files.realPathUnder(policy, next))
      if (own === next) break
      look = await distro.files.reader.look(own, maxBytes, signal)
      // A relative link out of /tmp has resolved to the private folder's parent. In the sandbox, that is the root.
      const parent = own.slice(0, -next.length)
      if (!exists(look) && isWithin(look.real, parent) && !isWithin(look.real, `${parent}/tmp`)) {
        look = await distro.files.reader.look(look.real.slice(parent.length), maxBytes, signal)
      }
      next = look.real
    }
    return exists(look) || !exists(real) || call.intentFor(typed) === 'create' ? look : real
  }
}
