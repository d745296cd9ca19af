import { posix } from 'node:path'
import { aliasesOf, firstMountPoint, isWithin, type Mount, parseMounts } from '../paths/mounts.ts'
import { mountTable, readLink, resolvePaths, toLinuxPath } from '../protocol/distro-questions.ts'
import type { Identity } from '../protocol/identity.ts'
import { findForeignFiles, listKernelFiles } from '../protocol/survey-questions.ts'
import type { Pool } from '../worker/pool.ts'
import { OWNER_CHECKED_FILES } from './tool-table.ts'

/** The facts about a distro that a sandbox's layout depends on. Every path is real. */
export interface Survey {
  uid: number
  gid: number
  home: string
  tmp: string
  /** Where the private folders of all workspaces are. */
  privateRoot: string
  automountRoots: string[]
  /** Where `wsl --mount` puts disks. They are hidden, but a workspace may lie in one. */
  diskRoots: string[]
  /** Folders that hold a way out: sockets, or a second view of the root. */
  hidden: string[]
  /** The resolver's file, and the places at which /etc/resolv.conf's links look for it. */
  resolver: { file: string; places: string[] }
  /** The parts of /proc through which this user could change the kernel. */
  kernelFiles: string[]
  /**
   * Config files that are replaced by copies which the user owns, since programs in the sandbox reject the originals.
   */
  ownedCopies: string[]
  mounts: Mount[]
}

export function privateRootOf({ home }: Identity): string {
  return posix.join(home, '.cache/dsh-wsl')
}

export async function survey(pool: Pool): Promise<Survey> {
  const identity = await pool.identity()
  const [mounts, translated, link, [realRoot, ...volatile], kernelFiles, ownedCopies] = await Promise.all([
    pool.ask(mountTable).then(parseMounts),
    pool.ask(toLinuxPath('C:\\')),
    pool.ask(readLink('/etc/resolv.conf')),
    pool.ask(resolvePaths([privateRootOf(identity), '/run', '/dev/shm'])),
    // Root owns all of them, and an owner needs no capability to write a file or to change its mode.
    identity.uid === 0 ? pool.ask(listKernelFiles) : ['/proc/sys'],
    pool.ask(findForeignFiles(OWNER_CHECKED_FILES)),
  ])
  const systemDrive = translated === undefined ? [] : [firstMountPoint(mounts, posix.resolve(translated))]

  // WSL's shared folders follow the automount root, also where no drive is mounted.
  const shared = mounts.filter(({ point, type }) => type === 'tmpfs' && /\/wslg?$/.test(point))
  const beside = [...systemDrive, ...shared.map(({ point }) => point)].map((path) => posix.dirname(path))
  const automountRoots = [...new Set(['/mnt', ...beside])]
  const diskRoots = automountRoots.map((root) => posix.join(root, 'wsl'))
  const exits = [
    // The workers' FIFOs are in /dev/shm. The sandbox has a /dev of its own.
    ...[realRoot, ...volatile].flatMap(({ path }) => aliasesOf(mounts, path)).filter((path) => !isWithin(path, '/dev')),
    '/run',
    '/var/run',
    ...diskRoots,
    ...automountRoots.map((root) => posix.join(root, 'wslg')),
    ...['.docker/run', '.docker/desktop', '.ssh/agent'].map((folder) => posix.join(identity.home, folder)),
    '/var/snap/lxd/common/lxd',
    '/var/lib/incus',
  ]
  const [home, tmp, resolver, ...rest] = await pool.ask(
    resolvePaths([identity.home, '/tmp', '/etc/resolv.conf', ...exits]),
  )
  const folders = [...new Set(rest.filter(({ isFolder }) => isFolder).map(({ path }) => path))]
  return {
    uid: identity.uid,
    gid: identity.gid,
    home: home.path,
    tmp: tmp.path,
    privateRoot: realRoot.path,
    automountRoots,
    diskRoots,
    hidden: folders.filter((path) => !folders.some((other) => other !== path && isWithin(path, other))),
    resolver: {
      file: resolver.path,
      places: [...new Set([resolver.path, posix.resolve('/etc', link || 'resolv.conf')])],
    },
    kernelFiles,
    ownedCopies,
    mounts,
  }
}
