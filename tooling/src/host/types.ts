import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'
import type { Transcript } from './model.ts'

export interface AgentOptions {
  /** Default: `danger-full-access` for a host, and the host's mode for a further agent. */
  readonly mode?: SandboxMode
  /**
   * A drive or UNC path works on Linux too: the sandbox policy then reports it unchanged. A path in a distro is also the
   * session's directory, with forward slashes.
   */
  readonly workspace?: string
}

export interface HostOptions extends AgentOptions {
  /** Enables the installed dsh-wsl rows on any platform, and points the `wsl` tool, or else `files`, at this program. */
  readonly wslPath?: string
  /** Names of this repository's packages, or pnpm install specs, in layer order. Default: the combined bundle. */
  readonly install?: readonly string[]
  /**
   * Gives the host its terminal tools, as later hosts ship them. With `true` their bundle is listed ahead of the rest,
   * with `last` after it, and with `off` not at all.
   */
  readonly terminals?: boolean | 'last' | 'off'
  /**
   * False sets `warmUp: false` on the tool's row, so that only a test's own calls start anything in WSL. True leaves the
   * product's default. Default: false, but true for `runScripted` and `startWindowsRig`.
   */
  readonly warmUp?: boolean
  /** Row id to that row's config. */
  readonly config?: Readonly<Record<string, object>>
  /** Further overlay items, applied last. */
  readonly patch?: readonly unknown[]
  /** Gets the profile's folder once the packages are installed, before the host starts. */
  readonly prepareProfile?: (folder: string) => void
  readonly env?: Readonly<Record<string, string>>
  /** The folder for `home`, `tmp` and `workspace`. One that is given is left in place afterwards. */
  readonly scratch?: string
}

export interface CallResult {
  /** What the model would read. */
  readonly text: string
  /** The tool's structured value; absent on an error. Its shape is the tool's own. */
  readonly value: any
  readonly isError: boolean
}

export type Call = (tool: string, args: unknown, options?: { readonly signal?: AbortSignal }) => Promise<CallResult>

export interface Scope {
  /** Reach a service with `ctx.get(name)`. */
  readonly ctx: Context
  readonly agent: Agent
  readonly call: Call
}

/** A real agent with its own session, held in an open turn. */
export interface TestAgent {
  /** Goes through `ctx.tools.execute`, and so through the host's policy, approval and rendering. */
  readonly call: Call
  /** Ends the open turn and begins a new one, as a user's next message does. */
  beginTurn(): Promise<void>
  /** Lets the open turn reach the model, which ends it with no call. A later `call` begins a new one. */
  finishTurn(): Promise<void>
  setMode(mode: SandboxMode): Promise<void>
  /** The assembled system prompt. */
  prompt(): Promise<string>
  /** Runs the source of `fn` in the host's process. It can close over nothing; `arg` and the result travel as JSON. */
  evaluate<T, A = undefined>(fn: (scope: Scope, arg: A) => T | Promise<T>, arg?: A): Promise<T>
}

export type ApprovalAnswer = 'allowed-once' | 'rejected' | 'cancelled' | 'nobody'

export interface AskedApproval {
  readonly toolName: string
  readonly reason: string | undefined
  /** What the client of 0.2.x shows in its place, by locale. */
  readonly displayReason?: Readonly<Record<string, string>> | undefined
}

export interface ToolListing {
  readonly name: string
  readonly description: string
  readonly parameters: Record<string, unknown>
}

/** As an agent, it begins its first turn only at its first `call` or `beginTurn`. */
export interface TestHost extends TestAgent {
  readonly pid: number
  /** `DSH_HOME`. */
  readonly home: string
  /** The folder of the profile that the packages are installed in. */
  readonly profile: string
  readonly workspace: string
  readonly tmp: string
  stderr(): string
  /** A further agent. Its turn has begun, with its mode and workspace in force. */
  agent(options?: AgentOptions): Promise<TestAgent>
  /** How every later approval is answered. Until this is called there is nobody to ask. */
  answerApprovals(answer: ApprovalAnswer): Promise<void>
  /** The approvals asked for since the last call of this. */
  approvals(): Promise<AskedApproval[]>
  /** What the model received in the last turn that was finished. */
  transcript(): Transcript
  tools(): Promise<ToolListing[]>
  /** Unloads or loads a row through the host's loader, and waits until that is done. */
  setRowEnabled(id: string, enabled: boolean): Promise<void>
  /** Replaces the profile's `cordis.patch.yml` with other items, and waits until the host has applied them. */
  savePatch(items: readonly unknown[]): Promise<void>
  /** Shuts the host down in order and removes its scratch folder. Also call it after `kill`. */
  stop(): Promise<void>
  /** SIGKILL to the host's process alone. Its files stay until `stop`. */
  kill(): Promise<void>
}
