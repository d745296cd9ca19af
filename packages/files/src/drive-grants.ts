// The host itself writes files on Windows drives, and its sandbox check does not know our grants.
import { win32 } from 'node:path'
import { FsError, type FsTarget } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import { listGrants } from '@dsh-wsl/core'
import { additionalWritableRoots, workspaceOf } from '@dsh-wsl/host'
import type { Locator } from './locator.ts'

function holds(folder: string, { targetKey }: FsTarget): boolean {
  const below = win32.relative(folder, targetKey)
  return !/^\.\.(\\|$)/.test(below) && !win32.isAbsolute(below)
}

/** The granted folder, as Windows names it, that holds the target's real path. */
async function grantedFolderOf(
  locator: Locator,
  target: FsTarget,
  policy: SandboxExecutionPolicy,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const approvedIn = listGrants(await workspaceOf(policy)).map(({ distro }) => distro)
  // With no grant, this loop is empty, so a denied write on a drive never starts WSL.
  for (const name of new Set([...approvedIn, ...(locator.hasStandingGrants ? [undefined] : [])])) {
    const distro = await locator.distro(name, policy.workspaceRoot)
    const { reader, writer } = distro.files
    for (const folder of await writer.writable(await locator.access(distro, signal, policy))) {
      const onDrive = await reader.paths.toWindows(folder)
      if (onDrive !== undefined && holds(onDrive, target)) return onDrive
    }
  }
  return undefined
}

interface DriveChange {
  target: FsTarget
  /** For a move. */
  destination?: FsTarget
  signal: AbortSignal | undefined
  policy: SandboxExecutionPolicy | undefined
}

/**
 * Runs `change`. If the host denies it, nothing has changed, so it is tried again with the granted folders writable.
 */
export async function withDriveGrants<T>(
  locator: Locator,
  { target, destination, signal, policy }: DriveChange,
  change: (policy: SandboxExecutionPolicy | undefined) => Promise<T>,
): Promise<T> {
  try {
    return await change(policy)
  } catch (error) {
    if (!(error instanceof FsError) || error.code !== 'FS_SANDBOX_DENIED' || policy?.mode !== 'workspace-write')
      throw error
    const targets = destination ? [target, destination] : [target]
    const found = await Promise.all(targets.map((file) => grantedFolderOf(locator, file, policy, signal))).catch(
      () => [],
    )
    const [folder, ...others] = found.filter((path) => path !== undefined)
    if (folder === undefined) throw error
    if (destination === undefined) return change({ ...policy, workspaceRoot: folder })
    // A move needs two folders at once. Every host that can move a file takes additional roots, and 0.1.x does not.
    const widened = { ...policy, additionalWritableRoots: [...additionalWritableRoots(policy), folder, ...others] }
    return change(widened)
  }
}
