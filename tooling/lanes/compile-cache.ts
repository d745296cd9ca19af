import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A run starts hundreds of hosts and stand-ins. With one cache, Node compiles their code only once. */
export function setup(): () => void {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-wsl-compiled-'))
  process.env['NODE_COMPILE_CACHE'] = folder
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}
