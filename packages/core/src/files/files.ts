import { abortable } from '../common/deadline.ts'
import { call } from '../protocol/bash.ts'
import type { SandboxPolicy } from '../sandbox/plan.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import type { Pool } from '../worker/pool.ts'
import type { LinuxProcess } from '../worker/spawn.ts'
import { type FileAccess, FileCommands } from './commands.ts'
import { FileReader } from './reader.ts'
import { Ripgrep } from './ripgrep.ts'
import { isHidden, Scopes, toCommandPath, toRealPath } from './scopes.ts'
import { FileWriter } from './writer.ts'

/** The files of one distro, as one user sees them. Its workers are its own, so that no command waits for a file. */
export class Files {
  readonly reader: FileReader
  readonly writer: FileWriter
  readonly ripgrep: Ripgrep
  readonly #commands: FileCommands

  constructor(sandbox: Sandbox, newPool: () => Pool) {
    const questions = newPool()
    this.#commands = new FileCommands(newPool(), new Scopes(sandbox))
    this.reader = new FileReader(questions)
    this.writer = new FileWriter(this.#commands, () => questions.identity())
    this.ripgrep = new Ripgrep(questions, this.#commands, this.writer)
  }

  /** Where the file really is that a command under this policy knows as `path`. */
  async realPathUnder(policy: SandboxPolicy, path: string): Promise<string> {
    return toRealPath(await this.#commands.scopes.for(policy), path)
  }

  /**
   * The sandbox does not limit reading, so a read of a folder that it hides, such as the real /tmp, runs outside it.
   */
  async accessToRead(access: FileAccess, real: string): Promise<FileAccess> {
    const scope = await abortable(access.signal, this.#commands.scopes.for(access.policy))
    return isHidden(scope, real) ? { ...access, policy: undefined } : access
  }

  /** Starts a process whose stdout is the file, for one too large to hold in memory. */
  async stream(access: FileAccess, real: string): Promise<LinuxProcess> {
    return this.#commands.spawn(await this.accessToRead(access, real), (scope) => ({
      script: call('exec', 'cat', '--', toCommandPath(scope, real)),
      directory: '/',
    }))
  }

  /** Gets workers ready to write and search under this policy. */
  warm(policy: SandboxPolicy | undefined): Promise<void> {
    return this.#commands.warm(policy)
  }
}
