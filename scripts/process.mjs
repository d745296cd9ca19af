import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))
export const isWindows = process.platform === 'win32'

/** A step that went wrong in a way that needs no stack trace. */
export class Failure extends Error {
  constructor(message, exitCode = 1) {
    super(message)
    this.exitCode = exitCode
  }
}

/** Runs a program to its end on our own stdio, and throws unless it succeeds. */
export function run(program, args, options = {}) {
  const { error, status, signal } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) throw new Failure(`Cannot run ${program}: ${error.message}`)
  if (status !== 0) throw new Failure(`Failed (${signal ?? status}): ${[program, ...args].join(' ')}`, status ?? 1)
}

export function isOnPath(program) {
  const file = isWindows ? `${program}.exe` : program
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, file)))
}

export function prependToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH ?? ''}`
}
