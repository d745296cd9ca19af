// The host's file provider, with the members that only DSH 0.2.x has.
import type { FileSystem, FsEditOutcome, FsTarget, FsVersion, FsWriteIntent, FsWriteOutcome } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'

export type Expected = { version: FsVersion } | undefined

/** Opaque to us. Only the host's patch package reads them. */
export type Hunks = readonly unknown[]

export interface MoveOptions {
  hunks?: Hunks
  expectedSource?: Expected
  expectedDestination?: FsWriteIntent
}

export interface MoveOutcome {
  destination: FsWriteOutcome
  sourceBefore: string | null
  sourceDeleted: boolean
  sourceFailure?: { code: string; message: string }
}

export type WriteBytesOutcome = Pick<FsWriteOutcome, 'operation' | 'version'>

type Fenced = [signal?: AbortSignal, policy?: SandboxExecutionPolicy]

export interface Provider extends FileSystem {
  readonly config: { cwd: string; diffBasisMaxBytes: number }
  readByteRange(target: FsTarget, range: { offset: number; length: number }, signal?: AbortSignal): Promise<Uint8Array>
  watch(target: FsTarget, changed: (error?: Error) => void, signal?: AbortSignal): Promise<() => Promise<void>>
  writeBytes(target: FsTarget, data: Uint8Array, intent?: FsWriteIntent, ...rest: Fenced): Promise<WriteBytesOutcome>
  patchText(target: FsTarget, hunks: Hunks, expected?: Expected, ...rest: Fenced): Promise<FsEditOutcome>
  deleteFile(target: FsTarget, expected?: Expected, ...rest: Fenced): Promise<{ before: string | null }>
  moveFile(source: FsTarget, destination: FsTarget, options: MoveOptions, ...rest: Fenced): Promise<MoveOutcome>
}
