import { unwrap } from '../common/names.ts'
import { locate, type Location } from '../paths/location.ts'

export const SERVICES = ['ssh-agent', 'gpg-agent', 'docker'] as const
export type Service = (typeof SERVICES)[number]

/** `isHostRoot` marks one of the host's `additionalWritableRoots`, which must be a folder, named by its real path. */
export type PathEntry = Location & { isHostRoot?: boolean }

/** One item of `allow`. */
export type AllowEntry = 'git' | Service | PathEntry

export const ALLOW_FORMS: string = `git, ${SERVICES.join(', ')}, or the path of a folder or a socket, such as ~/data`

const ABSOLUTE = /^([/\\]|~([/\\]|$)|[a-z]:[/\\])/i
const RELATIVE = /^\.\.?([/\\]|$)/

/** Without `current`, a path has to be absolute. A bare word is never a path, since it is likelier a wrong name. */
export function parseAllowEntry(typed: string, current?: Location): AllowEntry {
  const text = unwrap(typed)
  const name = (['git', ...SERVICES] as const).find((known) => known === text.toLowerCase())
  if (name !== undefined) return name
  let cause = ''
  try {
    if (ABSOLUTE.test(text) || (current && RELATIVE.test(text)))
      return locate(text, current ?? { kind: 'home', path: '.' })
  } catch (error) {
    cause = ` ${(error as Error).message}`
  }
  throw new Error(
    `${JSON.stringify(typed.slice(0, 200))} cannot be allowed.${cause} An entry of \`allow\` is ${ALLOW_FORMS}.`,
  )
}
