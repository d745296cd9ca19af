import { posix } from 'node:path'
import { call } from '../worker/bash.ts'
import type { Pool } from '../worker/pool.ts'
import { type Location, type WindowsLocation, windowsPath } from './location.ts'

/** Turns locations into Linux paths with the distro's own `wslpath`, once for each drive or share. */
export class Translator {
  readonly #pool: Pool
  readonly #mounts: () => Map<string, string>

  constructor(pool: Pool) {
    this.#pool = pool
    this.#mounts = pool.memory(() => new Map())
  }

  async toLinux(location: Location, signal?: AbortSignal): Promise<string> {
    return (await this.find(location, signal)) ?? notMounted(location as WindowsLocation, this.#pool.distro)
  }

  /** `undefined` for a drive or share that is not mounted. */
  async find(location: Location, signal?: AbortSignal): Promise<string | undefined> {
    if (location.kind === 'linux') return location.path
    if (location.kind === 'home') return posix.resolve((await this.#pool.identity(signal)).home, location.path)

    const key = location.root.toLowerCase()
    const mount = this.#mounts().get(key) ?? (await this.#wslpath(`${location.root}\\`, signal))
    if (mount !== undefined) {
      this.#mounts().set(key, mount)
      return posix.resolve(mount, `.${location.path}`)
    }
    // One folder of a drive can be mounted without the rest.
    return this.#wslpath(windowsPath(location), signal)
  }

  async isDirectory(location: Location, signal?: AbortSignal): Promise<boolean> {
    const path = await this.find(location, signal)
    return path !== undefined && (await this.#pool.ask(call('test', '-d', path), signal)).succeeded
  }

  async #wslpath(path: string, signal?: AbortSignal): Promise<string | undefined> {
    const { succeeded, output } = await this.#pool.ask(call('wslpath', '-u', path), signal)
    return succeeded ? output.replace(/\n$/, '') : undefined
  }
}

function notMounted(location: WindowsLocation, distro: string): never {
  const point = `/mnt/${location.root.endsWith(':') ? location.root.charAt(0).toLowerCase() : 'share'}`
  const mount = `${call('mkdir', '-p', point)} && ${call('mount', '-t', 'drvfs', location.root, point)}`
  throw new Error(
    `${location.root} is not mounted in ${distro}, so Linux cannot reach ${windowsPath(location)}. Use another directory, or mount it as root: ${mount}`,
  )
}
