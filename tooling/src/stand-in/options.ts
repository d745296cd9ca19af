export interface DistroOptions {
  name: string
  /** Default: 2. */
  version?: 1 | 2
  /** Default: `dev`. Any name other than `dev` and `root` adds that user. */
  defaultUser?: string
  /** The shell of every user in /etc/passwd. Default: `/bin/bash`, or `/bin/sh` without bash. */
  loginShell?: string
  /** Programs hidden from /usr/bin and /bin. */
  without?: string[]
  /** The text of /etc/os-release, or just its `ID`. Default: derived from the name. */
  osRelease?: string
  /** A folder whose `usr` and `etc` the distro has instead of this machine's. Its `tools` holds the stand-in's own. */
  userland?: string
}

export interface StandInOptions {
  /** The first is the default. */
  distros: DistroOptions[]
  automountRoot: string
  /** The letters that are mounted. Any other drive can exist on the Windows side only. */
  drives: string[]
  language: 'en' | 'zh'
  /** Proxy and PATH warnings before every launch. */
  noise: boolean
  /** Ignores WSL_UTF8, rejects empty arguments and words its messages the old way. */
  oldBuild: boolean
  /** A `stub` answers `--status` with exit 50 and prompts otherwise; a `silent-stub` always prompts. */
  installed: 'yes' | 'stub' | 'silent-stub'
  /** Makes launches fail. `code` is a last segment or a whole `Wsl/...` path. Listing still works. */
  failure: { code?: string; message?: string } | undefined
  hang: 'none' | 'launches' | 'everything'
  warmDelayMs: number
  /** Replaces `warmDelayMs` for a launch that finds its distro stopped. */
  coldDelayMs: number
  /** Relays every stream in seeded chunks of at most this size. */
  chunkBytes: number | undefined
}

export const defaultOptions: StandInOptions = {
  distros: [{ name: 'Ubuntu' }],
  automountRoot: '/mnt/',
  drives: ['C', 'D'],
  language: 'en',
  noise: false,
  oldBuild: false,
  installed: 'yes',
  failure: undefined,
  hang: 'none',
  warmDelayMs: 0,
  coldDelayMs: 0,
  chunkBytes: undefined,
}

/** These variables move whole tests and benchmarks to another system. They are read here, since a launch has none. */
export function withDefaultsFromEnvironment(distro: DistroOptions): DistroOptions {
  const { STAND_IN_USERLAND: userland, STAND_IN_LOGIN_SHELL: loginShell } = process.env
  return { ...(userland && { userland }), ...(loginShell && { loginShell }), ...distro }
}

/** Names compare without case; no name means the default distro. */
export function findDistro(options: StandInOptions, name: string | undefined): DistroOptions | undefined {
  return options.distros.find((distro) => name === undefined || distro.name.toLowerCase() === name.toLowerCase())
}

export function defaultUser(distro: DistroOptions): string {
  return distro.defaultUser ?? 'dev'
}
