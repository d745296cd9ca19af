import type { Service } from '../grants/entry.ts'
import type { PathDescription } from '../protocol/evidence-questions.ts'

export interface PathFacts extends PathDescription {
  exists: boolean
  isListening: boolean
  /** If true, not even root could write it. */
  isOnReadOnlyMount: boolean
}

/** How a sandbox differs from the distro outside it. Only the async methods send a request to the distro. */
export interface Evidence {
  home: string
  /** Its real path, also in read-only. */
  workspace: string | undefined
  /** Whether a command can write there. Links are not followed. */
  isWritable(path: string): boolean
  /** Whether a command sees something else there than the user does. Links are not followed. */
  isHidden(path: string): boolean
  /** Where a path in the sandbox's /tmp really is. */
  inPrivateTmp(path: string): string | undefined
  /** What the user finds at these absolute paths. It reads only metadata. */
  inspect(paths: readonly string[]): Promise<PathFacts[]>
  /** The git directory of the workspace's repository. */
  findGitFolder(): Promise<string | undefined>
  /** The service's socket, if it has one and is not granted. */
  findClosedService(service: Service): Promise<string | undefined>
}
