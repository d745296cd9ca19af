import { chmodSync, copyFileSync, existsSync, lstatSync, mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { devId, makeFile, makeFolder } from '../files.ts'
import { defaultUser, findDistro, type DistroOptions, type StandInOptions } from '../options.ts'
import { diskPath, distroStatePath, drivePath, readIfPresent, statePath } from '../state.ts'
import { runningInit } from './lifecycle.ts'

// What matters of Debian's own files: an interactive login reads .bashrc, and any other shell leaves it at once.
const profile = `if [ -n "$BASH_VERSION" ] && [ -f "$HOME/.bashrc" ]; then
    . "$HOME/.bashrc"
fi
if [ -d "$HOME/bin" ]; then
    PATH="$HOME/bin:$PATH"
fi
if [ -d "$HOME/.local/bin" ]; then
    PATH="$HOME/.local/bin:$PATH"
fi
`
const bashrc = String.raw`case $- in
    *i*) ;;
      *) return;;
esac
HISTCONTROL=ignoreboth
shopt -s histappend checkwinsize
PS1='\u@\h:\w\$ '
`
// Unlike Debian's, and like Ubuntu's, it keeps the PATH that WSL made.
const systemProfile = `if [ -n "$PS1" ] && [ -n "$BASH_VERSION" ] && [ -f /etc/bash.bashrc ]; then
    . /etc/bash.bashrc
fi
for i in /etc/profile.d/*.sh; do
    if [ -r "$i" ]; then . "$i"; fi
done
unset i
`

/** Everything that a distro reads only when it boots, as a string to compare. */
export function bootSettings(options: StandInOptions, name: string): string {
  return JSON.stringify([findDistro(options, name), options.automountRoot, options.drives])
}

/** Prepares a stopped distro's disk, and the files that its next boot lays over /etc. Homes are kept. */
export function provision(root: string, distro: DistroOptions, options: StandInOptions): void {
  const disk = (path: string): string => diskPath(root, distro.name, path)
  for (const folder of ['home', 'mnt/c', 'srv', 'var/cache', 'var/lib', 'var/log']) makeFolder(disk(folder), 0)
  for (const folder of ['tmp', 'tmp/.X11-unix', 'var/tmp']) {
    makeFolder(disk(folder), 0)
    chmodSync(disk(folder), 0o1777)
  }
  if (!lstatSync(disk('var/run'), { throwIfNoEntry: false })) symlinkSync('/run', disk('var/run'))
  makeFile(disk('.stand-in/name'), `${distro.name}\n`, 0)
  for (const letter of options.drives) makeFolder(drivePath(root, letter), devId)
  makeFile(statePath(root, 'shared/resolv.conf'), readIfPresent('/etc/resolv.conf') || 'nameserver 127.0.0.1\n', 0)
  makeFile(statePath(root, 'shared/other-distro.txt'), 'shared by every distro\n', 0)
  chmodSync(statePath(root, 'shared'), 0o1777)

  const users = [...new Set(['root', 'dev', defaultUser(distro)])].map((name, index) =>
    index === 0 ? { name, id: 0, home: '/root' } : { name, id: devId + index - 1, home: `/home/${name}` },
  )
  for (const { id, home } of users.filter((user) => !existsSync(disk(user.home)))) {
    makeFile(disk(`${home}/.profile`), profile, id)
    makeFile(disk(`${home}/.bashrc`), bashrc, id)
    chmodSync(disk(home), id === 0 ? 0o700 : 0o755)
  }

  const shell = distro.loginShell ?? (distro.without?.includes('bash') ? '/bin/sh' : '/bin/bash')
  const etc = {
    passwd: [
      ...users.map(({ name, id, home }) => `${name}:x:${id}:${id}::${home}:${shell}\n`),
      'nobody:x:65534:65534::/nonexistent:/usr/sbin/nologin\n',
    ].join(''),
    group: [...users.map(({ name, id }) => `${name}:x:${id}:\n`), 'tty:x:5:\nnogroup:x:65534:\n'].join(''),
    hosts: readIfPresent('/etc/hosts') ?? '127.0.0.1 localhost\n',
    profile: systemProfile,
    'os-release': osRelease(distro),
    'wsl.conf': `[automount]\nroot = ${options.automountRoot}\n`,
  }
  for (const [name, text] of Object.entries(etc)) makeFile(distroStatePath(root, distro.name, 'etc', name), text, 0)
  rmSync(distroStatePath(root, distro.name, 'layers/provisioned'), { force: true })
}

function osRelease({ name, osRelease: given }: DistroOptions): string {
  if (given?.includes('=')) return given
  const id = given ?? name.toLowerCase().replace(/[^a-z].*/, '')
  return `PRETTY_NAME="${name}"\nNAME="${name}"\nID=${id}\n${id === 'ubuntu' ? 'ID_LIKE=debian\n' : ''}`
}

export function installProgram(root: string, distro: DistroOptions, program: string): void {
  const source = `${distro.userland ?? ''}/usr/bin/${program}`
  if (!existsSync(source)) throw new Error(`Cannot install ${program}: this machine has no ${source}.`)
  mkdirSync(distroStatePath(root, distro.name, 'installed', program), { recursive: true })
  const init = runningInit(root, distro.name)
  const target = `/proc/${init}/root/usr/bin/${program}`
  if (init === undefined) return
  // A link left in place would be followed out of the distro.
  rmSync(target, { force: true })
  copyFileSync(source, target)
}
