import { type PatchItem, windowsOnly } from '@dsh-wsl/host/rows'
import { TERMINAL_GROUP } from '@dsh-wsl/host/terminal-group'
import { Config, DEFAULT_TYPE } from './config.ts'

export interface Placement {
  /** How the host imports this plugin. From the combined bundle it is `@dsh-wsl/bundle/terminal`. */
  moduleName?: string
  /** False for a host whose terminal registry is in no group. */
  inGroup?: boolean
}

/** The patch that adds one terminal type. It inserts into the group: an override would remove the sidebar's terminals. */
export function terminalPatch(options: Partial<Config> = {}, placement: Placement = {}): PatchItem[] {
  const { moduleName = '@dsh-wsl/terminal', inGroup = true } = placement
  const parsed = Config.parse(options)
  const id = parsed.backendType === DEFAULT_TYPE ? 'dsh-wsl-terminal' : `dsh-wsl-terminal-${parsed.backendType}`
  const given = Object.entries(parsed).filter(([key]) => options[key as keyof Config] !== undefined)
  const row = { id, name: moduleName, ...windowsOnly, ...(given.length > 0 && { config: Object.fromEntries(given) }) }
  return [{ ...(inGroup && { id: TERMINAL_GROUP.id }), insert: [row] }]
}

export function patch(moduleName: string): PatchItem[] {
  return terminalPatch({}, { moduleName })
}
