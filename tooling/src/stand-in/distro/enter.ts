import type { DistroOptions } from '../options.ts'
import { guestBin } from '../programs.ts'
import type { User } from './users.ts'

const linuxPath = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/usr/games:/usr/local/games'

/** The program that stands for WSL's relay, the root-owned parent of each launch. */
export const relayProgram = `${guestBin}/nsenter`

/** Arguments for nsenter that run what follows them in the distro. It dies of the signal that its child dies of. */
export function enterDistro(init: number): string[] {
  return ['--target', String(init), '--mount', '--pid', '--uts', '--ipc', '--']
}

export function becomeUser({ uid, gid }: User): string[] {
  return [`${guestBin}/setpriv`, '--reuid', uid, '--regid', gid, '--init-groups', '--']
}

export function baseEnvironment(distro: DistroOptions, user: User): Record<string, string> & { PATH: string } {
  return {
    HOSTTYPE: process.arch === 'arm64' ? 'aarch64' : 'x86_64',
    LANG: 'C.UTF-8',
    PATH: `${linuxPath}:/usr/lib/wsl/lib`,
    TERM: 'xterm-256color',
    HOME: user.home,
    USER: user.name,
    LOGNAME: user.name,
    SHELL: user.shell,
    NAME: 'DESKTOP',
    WSL_DISTRO_NAME: distro.name,
    ...(distro.version === 1 ? {} : { WSL_INTEROP: '/run/WSL/1_interop' }),
  }
}
