import { posix } from 'node:path'
import { WslError } from '../common/problem.ts'
import { call } from '../protocol/bash.ts'
import { isFolder, mountTable, toLinuxPath, toWindowsPath } from '../protocol/distro-questions.ts'
import type { Pool } from '../worker/pool.ts'
import { escapeNames, type Location, parseAbsolute, type WindowsLocation, windowsPath } from './location.ts'
import { firstMountPoint, type Mount, mountOf, parseMounts } from './mounts.ts'

/** Turns locations into Linux paths with the distro's own `wslpath`, once for each drive or share. */
export class Translator {
  readonly #pool: Pool
  readonly #mounts: () => Map<string, string>
  /** `sources` has what each mount point is to Windows. */
  readonly #table: () => { mounts?: Mount[]; sources: Map<string, Location | undefined> }

  constructor(pool: Pool) {
    this.#pool = pool
    this.#mounts = pool.cache(() => new Map())
    this.#table = pool.cache(() => ({ sources: new Map() }))
  }

  async toLinux(location: Location, signal?: AbortSignal): Promise<string> {
    return (await this.find(location, signal)) ?? notMounted(location as WindowsLocation, this.#pool.distro)
  }

  /** `undefined` for a drive or share that is not mounted. */
  async find(location: Location, signal?: AbortSignal): Promise<string | undefined> {
    if (location.kind === 'linux') return location.path
    if (location.kind === 'home') return posix.resolve((await this.#pool.identity(signal)).home, location.path)

    const key = location.root.toLowerCase()
    const mount = this.#mounts().get(key) ?? (await this.#mountPointOf(location.root, signal))
    if (mount !== undefined) {
      this.#mounts().set(key, mount)
      return posix.resolve(mount, `.${location.path}`)
    }
    // One folder of a drive can be mounted without the rest.
    return this.#pool.ask(toLinuxPath(windowsPath(location)), signal)
  }

  async isDirectory(location: Location, signal?: AbortSignal): Promise<boolean> {
    const path = await this.find(location, signal)
    return path !== undefined && this.#pool.ask(isFolder(path), signal)
  }

  async isOnDrive(path: string, signal?: AbortSignal): Promise<boolean> {
    return /^[A-Z]:/.test((await this.#pool.ask(toWindowsPath(path), signal)) ?? '')
  }

  /** The Windows path of a file on a mounted drive or share. It asks the distro once for each mount. */
  async toWindows(path: string): Promise<string | undefined> {
    const table = this.#table()
    table.mounts ??= parseMounts(await this.#pool.ask(mountTable))
    const point = mountOf(table.mounts, path)?.point ?? '/'
    if (point === '/') return undefined
    if (!table.sources.has(point)) {
      table.sources.set(point, parseAbsolute((await this.#pool.ask(toWindowsPath(point))) ?? '/'))
    }
    const source = table.sources.get(point)
    if (source?.kind !== 'windows') return undefined
    return windowsPath({ ...source, path: posix.join(source.path, escapeNames(posix.relative(point, path))) })
  }

  /** Docker Desktop mounts drives a second time, in a folder that the sandbox hides. */
  async #mountPointOf(root: string, signal?: AbortSignal): Promise<string | undefined> {
    const point = await this.#pool.ask(toLinuxPath(`${root}\\`), signal)
    if (point === undefined) return undefined
    return firstMountPoint(parseMounts(await this.#pool.ask(mountTable, signal)), posix.resolve(point))
  }
}

function notMounted(location: WindowsLocation, distro: string): never {
  const point = `/mnt/${location.root.endsWith(':') ? location.root.charAt(0).toLowerCase() : 'share'}`
  const mount = `${call('mkdir', '-p', point)} && ${call('mount', '-t', 'drvfs', location.root, point)}`
  throw new WslError(
    {
      en: `${location.root} is not mounted in ${distro}, so Linux cannot reach ${windowsPath(location)}`,
      zh: `${location.root} 未挂载到 ${distro}，Linux 无法访问 ${windowsPath(location)}`,
    },
    [
      {
        by: 'agent',
        action: {
          en: `use another directory, or mount it as root with \`${mount}\``,
          zh: `改用其他目录，或以 root 身份运行 \`${mount}\` 来挂载`,
        },
      },
    ],
  )
}
