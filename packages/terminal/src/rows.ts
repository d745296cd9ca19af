import { type PatchItem, type Row, windowsOnly } from '@dsh-wsl/host/rows'
import { Config, DEFAULT_TYPE } from './config.ts'

export interface Placement {
  /** How the host imports this plugin. From the combined bundle it is `@dsh-wsl/bundle/terminal`. */
  moduleName?: string
}

function terminalRow(options: Partial<Config>, moduleName: string): Row {
  const parsed = Config.parse(options)
  const id = parsed.backendType === DEFAULT_TYPE ? 'dsh-wsl-terminal' : `dsh-wsl-terminal-${parsed.backendType}`
  const given = Object.entries(parsed).filter(([key]) => options[key as keyof Config] !== undefined)
  return { id, name: moduleName, ...windowsOnly, ...(given.length > 0 && { config: Object.fromEntries(given) }) }
}

/** The patch that adds one terminal type. */
export function terminalPatch(options: Partial<Config> = {}, placement: Placement = {}): PatchItem[] {
  return [{ insert: [terminalRow(options, placement.moduleName ?? '@dsh-wsl/terminal')] }]
}

export function patch(moduleName: string): PatchItem[] {
  const rows = [terminalRow({}, moduleName)]
  return [{ insert: [{ id: 'dsh-wsl-terminals', name: `${moduleName}/group`, group: true, config: rows }] }]
}
