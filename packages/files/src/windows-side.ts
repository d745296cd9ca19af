// What a path in Linux form would mean to Windows.
import { access } from 'node:fs/promises'
import { homedir } from 'node:os'
import { relative, resolve, sep } from 'node:path'
import type { LinuxLocation } from './spelling.ts'

/** The host's prompt names its global instructions as ~/.dsh/AGENTS.md and ~/.agents/AGENTS.md. */
const HOST_FOLDERS = /^\.(dsh|agents)(\/|$)/i

export function isHostsOwn({ kind, path }: LinuxLocation): boolean {
  return kind === 'home' && HOST_FOLDERS.test(path)
}

/** To Windows, /code/app is a folder on the current drive, and ~ is the Windows home. */
export function onWindows({ kind, path }: LinuxLocation, cwd: string): string {
  return resolve(kind === 'home' ? homedir() : cwd, path)
}

/** Whether Windows would put the path under `cwd`, as it puts /dev/app/x under C:\dev\app. */
export function isUnderCwd(location: LinuxLocation, cwd: string): boolean {
  return relative(cwd, onWindows(location, cwd)).split(sep)[0] !== '..'
}

export function existsOnWindows(location: LinuxLocation, cwd: string): Promise<boolean> {
  return access(onWindows(location, cwd)).then(
    () => true,
    () => false,
  )
}

/** /code for /code/app/x, and ~/code for ~/code/app/x. */
export function topmostOf(location: LinuxLocation): LinuxLocation {
  return { ...location, path: location.path.split('/', location.kind === 'home' ? 1 : 2).join('/') }
}
