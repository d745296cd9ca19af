// Errors in the host's own wording, which its tools and the models already know.
import { FsError, type FsErrorCode, type FsTarget } from '@deepseek-ai/dsh-fs'

export type Shown = Pick<FsTarget, 'displayPath'>

export function cannot(verb: string, { displayPath }: Shown, reason: string, code: FsErrorCode): FsError {
  return new FsError(`cannot ${verb} "${displayPath}": ${reason}`, code)
}

export function notRegular(verb: string, file: Shown): FsError {
  return cannot(verb, file, 'not a regular file', 'FS_NOT_REGULAR_FILE')
}

export function stale(verb: string, file: Shown): FsError {
  return cannot(verb, file, 'file changed since it was read', 'FS_STALE_VERSION')
}

export function notObserved({ displayPath }: Shown): FsError {
  return new FsError(`cannot overwrite existing "${displayPath}" without reading it first`, 'FS_NOT_OBSERVED')
}

/** `reason` is the system's, in lower case. */
export function systemError(verb: string, file: Shown, reason: string): FsError {
  const isRefusal = reason === 'permission denied' || reason === 'operation not permitted'
  return cannot(verb, file, reason, isRefusal ? 'FS_PERMISSION_DENIED' : 'FS_IO_ERROR')
}

/** The error for a path with a parent that is not a folder, is not accessible, or is a loop of links. */
export function blockedPath(file: Shown, absence: 'not-a-folder' | 'closed' | 'loop'): FsError {
  if (absence === 'not-a-folder') {
    return cannot('resolve', file, 'a parent path segment is not a directory', 'FS_NOT_FOUND')
  }
  return systemError('resolve', file, absence === 'closed' ? 'permission denied' : 'too many levels of symbolic links')
}

export function toFsError(error: unknown, verb: string, file: Shown, signal: AbortSignal | undefined): FsError {
  if (error instanceof FsError) return error
  if (signal?.aborted) return new FsError(`${verb} aborted`, 'FS_ABORTED')
  return cannot(verb, file, (error as Error).message, 'FS_IO_ERROR')
}

/** Gives every failure of `work` the type that the host's tools expect. */
export async function asFsError<T>(
  verb: string,
  file: Shown,
  signal: AbortSignal | undefined,
  work: () => Promise<T>,
): Promise<T> {
  try {
    signal?.throwIfAborted()
    return await work()
  } catch (error) {
    throw toFsError(error, verb, file, signal)
  }
}
