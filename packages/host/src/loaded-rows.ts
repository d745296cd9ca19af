// The parts of the host's plugin loader that we read. A row is one plugin's entry in the configuration.
import type { Context } from '@deepseek-ai/cordis'

export interface LoadedRow {
  options: { id?: string; name?: string }
  /** Also true for a row inside a disabled group. Always false for the group's own row. */
  disabled: boolean
  ctx: Context
  parent: { tree: { store: Record<string, LoadedRow> } }
}

export function rowOf(fiber: Context['fiber']): LoadedRow | undefined {
  return (fiber as { entry?: LoadedRow }).entry
}

/** The rows of the profile, inside groups too. Those that a preset adds for one session are not among them. */
export function profileRows(ctx: Context): LoadedRow[] {
  return Object.values(rowOf(ctx.fiber)?.parent.tree.store ?? {})
}

/** The host's row with the six `terminal_*` tools. Later hosts may have replaced its package's name with a URL. */
export function isTerminalTools({ options }: LoadedRow): boolean {
  return /[/-]tool-terminal(\/|$)/.test(options.name ?? '')
}
