// What the tool tells its card in the Web client. Both sides import this file, so it imports nothing.

/** The page has a `<meta>` of this name for each loaded tool. Its content is the tool's name. */
export const TOOL_META_NAME = 'dsh-wsl-tool'

/**
 * A result's `meta.wsl`. The host stores it in the session's log, so it holds no output, and later versions of the card
 * must still read it.
 */
export type CardFacts = {
  /** Where the command ran. `sandbox` is null if it was unconfined. */
  place: { distro: string; workdir: string; sandbox: 'read-only' | 'workspace-write' | null } | null
  exitCode: number | null
  signal: string | null
  timedOut: boolean
  denied: boolean
  /** Set if the command itself goes on as a job. */
  jobId: string | null
  hasOutput: boolean
  /** In the result's text, these lines follow the output, and `statusLines` follow them. */
  hints: string[]
  statusLines: string[]
}
