import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { repositoryRoot } from '../workspace.ts'

export const PROFILE = 'headless'

/** Where scripts/toolchain.mjs installs tooling/pinned-host. */
export const pinnedHostFolder: string = join(repositoryRoot, '.tools', 'host')

/** The script behind the `dsh` command. */
export function dshScript(): string {
  const script = join(pinnedHostFolder, 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')
  if (!existsSync(script)) throw new Error('The pinned host is not installed. `npm test` installs it.')
  return script
}
