import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { statePath } from './state.ts'

/** Writes a program that calls `entry` of the client. It is Node's own script, since a shell would add variables. */
export function writeExecutable(root: string, name: string, entry: 'fromArgv' | 'fromRawLine'): string {
  const path = join(root, name)
  // A shebang cannot hold the space that Node's own path may have.
  const node = statePath(root, `node-for-${name}`)
  symlinkSync(process.execPath, node)
  const lines = [
    `#!${node} --no-warnings`,
    // Stripping types anew would double the cost of a launch.
    `require('node:module').enableCompileCache(${JSON.stringify(statePath(root, 'compile-cache'))})`,
    `require(${JSON.stringify(join(import.meta.dirname, 'client/main.ts'))}).${entry}(${JSON.stringify(root)})`,
  ]
  writeFileSync(path, `${lines.join('\n')}\n`, { mode: 0o755 })
  return path
}
