import { abortable } from '../common/deadline.ts'
import type { Pool } from '../worker/pool.ts'
import type { Refusal, SpawnRequest } from '../worker/spawn.ts'
import type { LoginEnvironment } from './login.ts'

export interface Login extends LoginEnvironment {
  /** The fingerprint of the rc files, taken just before they ran. */
  rcFingerprint: string
}

type Check = () => void

interface Entry {
  outcome: Promise<Login | Refusal>
  /** One for each call that waits for it. */
  checks: Check[]
  login?: Login
  expiresAt?: number
}

const COMMAND_NOT_FOUND = 127
/** The first login follows WSL's boot, when rc files are at their slowest, so a failure gets one more chance. */
const SECOND_CHANCE_MS = 60_000
/** How long a script that keeps ending in "command not found" causes no further login. */
const NOT_FOUND_PAUSE_MS = 30_000

/** The rc files may run if any call that waits for them still has the access that it was given. */
function passesAny(checks: readonly Check[]): void {
  let failure: unknown
  for (const check of checks) {
    try {
      return check()
    } catch (error) {
      failure ??= error
    }
  }
  throw failure
}

/** Reads the login environment once for all calls with the same access, and decides when to read it again. */
export class LoginCache {
  readonly #read: (lastCheck: Check) => Promise<Login | Refusal>
  /** What rc files compute, such as the address of a proxy, may not survive a restart of the distro. */
  readonly #cached: () => { entry?: Entry | undefined }
  #hasFailed = false
  #notFound: { script: string; at: number } | undefined

  constructor(pool: Pool, read: (lastCheck: Check) => Promise<Login | Refusal>) {
    this.#read = read
    this.#cached = pool.cache(() => ({}))
  }

  async get({ signal, lastCheck = () => {} }: Omit<SpawnRequest, 'command'>): Promise<Login | Refusal> {
    const cached = this.#cached()
    if (Date.now() > (cached.entry?.expiresAt ?? Infinity)) cached.entry = undefined
    const entry = (cached.entry ??= this.#begin())
    if (entry.login !== undefined) return entry.login
    entry.checks.push(lastCheck)
    return abortable(signal, entry.outcome)
  }

  forget(login: Login): void {
    if (this.#cached().entry?.login === login) this.#cached().entry = undefined
  }

  /** For a login environment with which no shell can start. */
  replace(login: Login, fallback: LoginEnvironment): void {
    const { entry } = this.#cached()
    if (entry?.login === login) this.#keep(entry, { ...fallback, rcFingerprint: login.rcFingerprint })
  }

  /** After "command not found", the program may be new on the PATH through a file that is not watched. */
  onExit(login: Login, script: string, code: number | null): void {
    // Another command in between may have installed the program.
    if (this.#notFound?.script !== script || Date.now() - this.#notFound.at > NOT_FOUND_PAUSE_MS)
      this.#notFound = undefined
    if (code !== COMMAND_NOT_FOUND || login.failure || this.#notFound !== undefined) return
    this.#notFound = { script, at: Date.now() }
    this.forget(login)
  }

  #begin(): Entry {
    const checks: Check[] = []
    const outcome = this.#read(() => passesAny(checks))
      .then((login) => ('reason' in login ? login : this.#keep(entry, login)))
      .finally(() => {
        checks.length = 0
        if (entry.login === undefined && this.#cached().entry === entry) this.#cached().entry = undefined
      })
    const entry: Entry = { outcome, checks }
    return entry
  }

  #keep(entry: Entry, login: Login): Login {
    if (login.failure !== undefined && !this.#hasFailed) entry.expiresAt = Date.now() + SECOND_CHANCE_MS
    this.#hasFailed = login.failure !== undefined
    return (entry.login = login)
  }
}
