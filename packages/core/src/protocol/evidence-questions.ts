// Questions about paths that a command or its output named (evidence.sh).
import { inBackground } from './distro-questions.ts'
import type { Question } from './requests.ts'

/** A path as the user finds it outside any sandbox. The flags are about `existing`. */
export interface PathDescription {
  real: string
  /** `real`, or else the nearest folder above it that exists. */
  existing: string
  kind: 'folder' | 'socket' | 'file'
  isReadable: boolean
  isWritable: boolean
  isOwn: boolean
}

/** A result waits for the answer, and a path can lead to a disconnected drive. */
const DESCRIBE_MS = 1500

export function describePaths(paths: readonly string[]): Question<PathDescription[]> {
  const asked = inBackground(
    { en: 'look at the paths in an error', zh: '查看错误信息中的路径' },
    ['describe_paths', ...paths],
    (fields) => {
      if (fields.length !== paths.length * 3) throw new Error('`realpath` failed in the distro.')
      return paths.map((_, at): PathDescription => {
        const [real = '', existing = '', passed = ''] = fields.slice(at * 3)
        const kind = passed.includes('d') ? 'folder' : passed.includes('S') ? 'socket' : 'file'
        const isOwn = passed.includes('O')
        const isReplaceable = kind === 'file' && isOwn && passed.includes('W')
        const isWritable = passed.includes('w') || isReplaceable
        return { real, existing, kind, isReadable: passed.includes('r'), isWritable, isOwn }
      })
    },
  )
  return { ...asked, deadlineMs: DESCRIBE_MS }
}
