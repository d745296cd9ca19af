import { existsSync } from 'node:fs'

/** What this machine must have: program name to Debian package. */
export const requiredPrograms: Readonly<Record<string, string>> = {
  bash: 'bash',
  cat: 'coreutils',
  env: 'coreutils',
  flock: 'util-linux',
  mkfifo: 'coreutils',
  mount: 'mount',
  nsenter: 'util-linux',
  pivot_root: 'util-linux',
  script: 'bsdutils',
  setpriv: 'util-linux',
  setsid: 'util-linux',
  tar: 'tar',
  umount: 'mount',
  unshare: 'util-linux',
}

/** The environment of the stand-in's own machinery, whatever the caller's is. */
export const systemEnv = { PATH: '/usr/bin:/usr/sbin:/bin:/sbin' }

/** Inside a distro: the scripts of `guest/`, and this machine's /usr/bin, which `without` does not touch. */
export const guestScripts = '/.stand-in/scripts'
export const guestBin = '/.stand-in/bin'

export function checkMachine(): void {
  if (process.platform !== 'linux' || process.getuid?.() !== 0) {
    throw new Error(
      'The stand-in wsl.exe needs root on Linux, to make namespaces that hold two users. ' +
        'Run the tests with `sudo -E env "PATH=$PATH" <command>`, or in a privileged container.',
    )
  }
  const folders = systemEnv.PATH.split(':')
  const missing = Object.entries(requiredPrograms).filter(
    ([name]) => !folders.some((folder) => existsSync(`${folder}/${name}`)),
  )
  if (missing.length > 0) {
    const names = missing.map(([name]) => name).join(', ')
    const packages = [...new Set(missing.map(([, owner]) => owner))].join(' ')
    throw new Error(`The stand-in wsl.exe needs ${names}. Run: apt-get install ${packages}`)
  }
}
