import type { Context } from '@deepseek-ai/cordis'
import { type ConfinedMode, takeInventory } from '@dsh-wsl/host'
import { profileRows } from '@dsh-wsl/host/loaded-rows'

const NO_PANEL =
  '[note: this terminal does not show in the side panel, so the user can neither watch it nor type in it]'

/** A terminal has no result in which to explain a denial, so the model is told beforehand. */
function sandboxNote(mode: ConfinedMode, wslTool: string | undefined): string {
  const writable = mode === 'read-only' ? '/tmp' : 'the workspace, /tmp and package caches'
  const way = wslTool
    ? `Run a step that this blocks with the \`${wslTool}\` tool, which names the access to ask for`
    : 'Only the user can give it more access'
  const later = wslTool && mode === 'workspace-write' ? '. An `allow` applies only to terminals opened after it' : ''
  return `[sandbox: this terminal is confined to ${mode}. Unless more was granted, only ${writable} can be written, and sudo, Windows programs and outside sockets (ssh-agent, gpg, Docker) are unavailable. ${way}${later}]`
}

/** The host's side panel tells the model that every terminal shows there, which is not true of ours. */
function hasSidePanel(ctx: Context): boolean {
  return profileRows(ctx).some((row) => /terminal-panel\b/.test(row.options.name ?? '') && !row.disabled)
}

/** What the model reads above a new terminal's first prompt. */
export function openingNote(ctx: Context, confinedTo: ConfinedMode | undefined): string | undefined {
  const notes = [confinedTo && sandboxNote(confinedTo, takeInventory(ctx).wslTool), hasSidePanel(ctx) && NO_PANEL]
  return notes.filter(Boolean).join('\n') || undefined
}
