import { posix } from 'node:path'
import { WslError } from '../common/problem.ts'
import { call } from '../protocol/bash.ts'
import { isProgram, makePrivateFolders, resolvePaths } from '../protocol/distro-questions.ts'
import { privateRootOf } from '../sandbox/survey.ts'
import type { Pool } from '../worker/pool.ts'
import type { LinuxProcess } from '../worker/spawn.ts'
import type { FileAccess, FileCommands } from './commands.ts'
import { programsFolder } from './scopes.ts'
import type { FileWriter } from './writer.ts'

/** A static program that a package carries. */
export interface CarriedProgram {
  /** Differs for each build of it. */
  name: string
  read(this: void): Promise<Buffer>
}

/** Runs the ripgrep that we carry. It is kept under the private root, which no confined command can see or write. */
export class Ripgrep {
  readonly #pool: Pool
  readonly #commands: FileCommands
  readonly #writer: FileWriter
  #installing: Promise<void> | undefined

  constructor(pool: Pool, commands: FileCommands, writer: FileWriter) {
    this.#pool = pool
    this.#commands = commands
    this.#writer = writer
  }

  async architecture(): Promise<string> {
    return (await this.#pool.identity()).architecture
  }

  /** The exit code is 127 if the program has to be installed first. */
  async spawn(access: FileAccess, name: string, args: readonly string[], directory: string): Promise<LinuxProcess> {
    const identity = await this.#pool.identity(access.signal)
    return this.#commands.spawn(access, ({ programs = programsFolder(privateRootOf(identity)) }) => ({
      script: call('exec', posix.join(programs, name), ...args),
      directory,
      // It finds git's global ignore file there.
      variables: { HOME: identity.home },
    }))
  }

  async isInstalled(name: string): Promise<boolean> {
    return this.#pool.ask(isProgram(posix.join(programsFolder(privateRootOf(await this.#pool.identity())), name)))
  }

  install({ own }: FileAccess, program: CarriedProgram): Promise<void> {
    return (this.#installing ??= this.#install({ policy: undefined, own }, program).finally(() => {
      this.#installing = undefined
    }))
  }

  async #install(access: FileAccess, { name, read }: CarriedProgram): Promise<void> {
    const root = privateRootOf(await this.#pool.identity())
    await this.#pool.ask(makePrivateFolders(root, []))
    const [[realRoot], bytes] = await Promise.all([this.#pool.ask(resolvePaths([root])), read()])
    const path = posix.join(programsFolder(realRoot.path), name)
    const change = await this.#writer.replace(access, { path, bytes, expected: undefined, mode: 0o755 })
    if (change.outcome !== 'succeeded') {
      throw new WslError({ en: `${path} could not be written`, zh: `无法写入 ${path}` }, [
        { by: 'user', action: { en: 'make the Linux home writable', zh: '确保 Linux 主目录可写' } },
      ])
    }
    this.#commands.scopes.restartSandboxes()
  }
}
