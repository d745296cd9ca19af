// After a file tool's call, the host loads the AGENTS.md files between the agent's directory and that file. It finds
// them by resolving `file_path` with node:path, which on Windows gets /home/me/x, /mnt/c/x and ~/x wrong.
import { isAbsolute, posix, relative, resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { sameName } from '@dsh-wsl/core'
import type { CurrentCall } from './calls.ts'
import { inDistro } from './spelling.ts'

type OnResolved = (typed: string, cwd: string | undefined, target: FsTarget) => void

/** The `this` of an event has a method under this key, which picks the listeners that get it. */
const FILTER = Symbol.for('cordis.filter')
type Audience = { [FILTER]?(listener: Context): boolean } | null

const INSTRUCTION_LOADER = 'agent-instructions'

/**
 * The target's path under `cwd`. It keeps the spelling of `cwd`, such as `\\wsl$`, since the host compares them as
 * text.
 */
function pathFrom(cwd: string, { displayPath }: FsTarget): string {
  const [folder, file] = [inDistro(cwd), inDistro(displayPath)]
  const isSameDistro = folder && file && sameName(folder.distro, file.distro)
  return resolve(cwd, isSameDistro ? posix.relative(folder.path, file.path) : displayPath)
}

/**
 * Emits the result of such a call a second time, to the host's instruction loader only, with a path that it
 * understands. The original call is not changed. If the host has no such plugin, nothing happens.
 */
export function reportToInstructionLoader(ctx: Context, currentCall: CurrentCall): OnResolved {
  const paths = new WeakMap<Readonly<ToolExecution>, string>()
  ctx.on('tools/result', function (exec, result) {
    const path = paths.get(exec)
    if (path === undefined) return
    const audience = this as Audience
    const loaderOnly = {
      [FILTER]: (listener: Context): boolean =>
        listener.fiber.name === INSTRUCTION_LOADER && (audience?.[FILTER]?.(listener) ?? true),
    }
    const respelled = Object.freeze({ ...exec, arguments: { ...(exec.arguments as object), file_path: path } })
    ctx.emit(loaderOnly as unknown as typeof this, 'tools/result', respelled, result)
  })
  return (typed, cwd, target) => {
    const exec = currentCall()?.exec
    if (cwd === undefined || exec === undefined || (exec.arguments as { file_path?: unknown })?.file_path !== typed)
      return
    const path = pathFrom(cwd, target)
    const below = relative(cwd, path)
    const isInside = !below.startsWith('..') && !isAbsolute(below)
    const asHostTakesIt = isAbsolute(typed) ? resolve(typed) : resolve(cwd, typed)
    if (isInside && path !== asHostTakesIt) paths.set(exec, path)
  }
}
