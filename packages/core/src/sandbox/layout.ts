import { isWithin } from '../paths/mounts.ts'
import type { SocketWish } from '../grants/services.ts'
import type { Watch } from '../protocol/sandbox-questions.ts'
import type { Installs } from './installs.ts'
import type { Bind } from './binds.ts'
import type { Survey } from './survey.ts'

export interface Tools {
  bwrap: string
  filter: Buffer
}

interface Wishes {
  /** All that is writable. */
  binds: readonly Bind[]
  gpu: boolean
  /** Databases lock their data with System V IPC, so one that can write must see the distro's. */
  sharesIpc?: boolean
  samePaths?: Watch['samePaths']
  /** Hidden folders that are readable all the same. */
  views?: readonly string[]
  sockets?: readonly SocketWish[]
  installs?: (Installs & { plannedStamp: string }) | undefined
}

/** What a sandbox's file system looks like, as plain data. */
export interface Layout extends Tools, Omit<Watch, 'bound'> {
  options: string[]
  /** bubblewrap options that must come after any mount inside a hidden folder. */
  closingOptions: string[]
  binds: readonly Bind[]
  /** The granted sockets. */
  sockets: readonly SocketWish[]
  tmp: string
  /** Install folders inside the workspace that are read-only, because they hold hard links. */
  shared: readonly string[]
  /** Folders whose real content cannot be seen, except through a bind. */
  hidden: string[]
  home: string
  ownedCopies: string[]
}

const GPU_DEVICES = ['/dev/dxg', '/dev/dri']

/** A read-only root with the ways out hidden, a /tmp of its own, and only the binds writable. */
export function layOut(tools: Tools, survey: Survey, wishes: Wishes): Layout {
  const { hidden, resolver, tmp, home, uid, gid, kernelFiles, ownedCopies } = survey
  const { binds, gpu, sharesIpc, samePaths = [], views = [], sockets = [], installs } = wishes
  const isHidden = (path: string): boolean => hidden.some((folder) => isWithin(path, folder))
  const resolverPlaces = resolver.places.filter(isHidden)
  const options = [
    ['--unshare-user', '--uid', String(uid), '--gid', String(gid), '--cap-drop', 'ALL'],
    sharesIpc ? [] : ['--unshare-ipc'],
    ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
    gpu ? GPU_DEVICES.flatMap((device) => ['--dev-bind-try', device, device]) : [],
    kernelFiles.flatMap((file) => ['--ro-bind', file, file]),
    hidden.flatMap((folder) => ['--tmpfs', folder]),
    resolverPlaces.flatMap((place) => ['--ro-bind-try', resolver.file, place]),
    // File tools on 0.2.x show a file in the private /tmp by its real path, which has to work in commands too.
    binds.flatMap(({ from, to }) => (to === tmp && isHidden(from) ? ['--symlink', tmp, from] : [])),
    // The real one holds the sockets of tmux, ssh-agent and X11.
    binds.some(({ to }) => to === tmp) ? [] : ['--tmpfs', tmp],
    binds.flatMap(({ from, to }) => ['--bind', from, to]),
    views.flatMap((folder) => ['--ro-bind-try', folder, folder]),
  ].flat()
  return {
    ...tools,
    options,
    // A write there would seem to work, and then vanish. Nobody expects one in /run to last.
    closingOptions: hidden.filter((folder) => folder !== '/run').flatMap((folder) => ['--remount-ro', folder]),
    binds,
    sockets,
    tmp,
    shared: installs?.shared ?? [],
    hidden: [...hidden, tmp],
    home,
    ownedCopies,
    samePaths,
    installMarkers: installs?.markers ?? [],
    plannedStamp: installs?.plannedStamp ?? '',
  }
}
