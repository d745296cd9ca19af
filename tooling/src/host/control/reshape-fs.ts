// Gives the pinned host's file provider the members that DSH 0.2.x added. They only show that a call reached the host:
// none checks a version, and only a move has a fence. None calls another member, which a plugin may have taken over.
import { existsSync, watch } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { isAbsolute, win32 } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { FileSystem, FsError, type FsErrorCode, type FsTarget } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import { applyHunks, type PatchHunk } from './apply-hunks.ts'

export const name = 'test-reshape-fs'

/** The version that every change made here reports. */
const VERSION = 'stock'

function patched(target: FsTarget, before: string, hunks: readonly PatchHunk[]): string {
  const result = applyHunks(before, hunks)
  if (result.ok) return result.after
  throw new FsError(`the patch does not match "${target.displayPath}"`, 'FS_PATCH_MISMATCH' as FsErrorCode)
}

type Policy = SandboxExecutionPolicy & { additionalWritableRoots?: readonly string[] }

function checkFence(target: FsTarget, policy: Policy | undefined): void {
  if (policy?.mode !== 'workspace-write') return
  const roots = [policy.workspaceRoot, ...(policy.additionalWritableRoots ?? [])]
  if (roots.some((root) => win32.normalize(target.targetKey).startsWith(win32.join(root, '\\')))) return
  throw new FsError(`cannot write "${target.displayPath}": file access denied`, 'FS_SANDBOX_DENIED')
}

const laterMembers = {
  processPathFromHostPath: (path: string): string | undefined => (isAbsolute(path) ? path : undefined),

  async readByteRange(
    { targetKey }: FsTarget,
    { offset, length }: { offset: number; length: number },
  ): Promise<Uint8Array> {
    return (await readFile(targetKey)).subarray(offset, offset + length)
  },

  async watch({ targetKey }: FsTarget, changed: (error?: Error) => void): Promise<() => Promise<void>> {
    const watcher = watch(targetKey, { persistent: false }, () => changed()).on('error', changed)
    return async () => watcher.close()
  },

  async writeBytes({ targetKey }: FsTarget, data: Uint8Array): Promise<object> {
    const operation = existsSync(targetKey) ? 'update' : 'create'
    await writeFile(targetKey, data)
    return { operation, version: VERSION }
  },

  async patchText(target: FsTarget, hunks: readonly PatchHunk[]): Promise<object> {
    const before = await readFile(target.targetKey, 'utf8')
    const after = patched(target, before, hunks)
    await writeFile(target.targetKey, after)
    return { version: VERSION, before, after }
  },

  async deleteFile({ targetKey }: FsTarget): Promise<object> {
    const before = await readFile(targetKey, 'utf8')
    await rm(targetKey)
    return { before }
  },

  async moveFile(
    source: FsTarget,
    destination: FsTarget,
    { hunks }: { hunks?: PatchHunk[] },
    _signal?: AbortSignal,
    policy?: Policy,
  ): Promise<object> {
    for (const target of [source, destination]) checkFence(target, policy)
    if (source.targetKey === destination.targetKey)
      throw new FsError(`"${source.displayPath}" is its own destination`, 'FS_SAME_TARGET' as FsErrorCode)
    const sourceBefore = await readFile(source.targetKey, 'utf8')
    const after = hunks === undefined ? sourceBefore : patched(source, sourceBefore, hunks)
    const before = await readFile(destination.targetKey, 'utf8').catch(() => null)
    await writeFile(destination.targetKey, after)
    await rm(source.targetKey)
    const operation = before === null ? 'create' : 'update'
    return { sourceBefore, destination: { operation, version: VERSION, before, after }, sourceDeleted: true }
  },

  /** No host has this one. It stands for a member that is newer than the plugin. */
  unforeseenMethod: ({ targetKey }: FsTarget): string => targetKey,
}

export function apply(ctx: Context): void {
  for (const [key, value] of Object.entries(laterMembers))
    Object.defineProperty(FileSystem.prototype, key, { value, configurable: true, writable: true })
  // Rows load in no fixed order, so the overlay makes the files plugin wait for this.
  ctx.provide('reshapedFs', true)
}
