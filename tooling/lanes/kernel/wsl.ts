// The wsl.exe of this lane. A launch or a stop goes to the guest, and the stand-in answers the rest.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { spawnBound } from '../../src/stand-in/client/channels.ts'
import { addWindowsEnvironment } from '../../src/stand-in/client/environment.ts'
import { fromArgv } from '../../src/stand-in/client/main.ts'
import { type LaunchRequest, parseCommandLine } from '../../src/stand-in/client/parse.ts'
import { toCommandLine } from '../../src/stand-in/command-line.ts'
import { baseEnvironment } from '../../src/stand-in/distro/enter.ts'
import { defaultOptions } from '../../src/stand-in/options.ts'
import { toLinuxPath } from '../../src/stand-in/paths.ts'
import { diskPath, logLaunch } from '../../src/stand-in/state.ts'
import { DISTROS } from '../real-wsl/guest.ts'
import { inGuest, quote } from './machine.ts'

const [DISTRO] = DISTROS
const LAUNCHES = '/sys/fs/cgroup/launches'

// A boot for each rig would be too slow, so this ends only what the launches made.
const TERMINATE = `echo 1 >${LAUNCHES}/cgroup.kill
while grep -q 'populated 1' ${LAUNCHES}/cgroup.events; do sleep 0.1; done
grep -o ' /srv/[^ ]*' /proc/mounts | xargs -r umount --lazy --quiet
rm -rf /dev/shm/*`

function launchScript(root: string, { distro = DISTRO, user, directory = '~', command }: LaunchRequest): string {
  if (distro !== DISTRO || !Array.isArray(command)) throw new Error(`The guest takes only --exec, in ${DISTRO}.`)
  const name = user ?? readFileSync(diskPath(root, DISTRO, 'etc/wsl.conf'), 'utf8').replace(/[^]*default=|\n/g, '')
  const home = name === 'root' ? '/root' : `/home/${name}`
  const account = { name, uid: name, gid: name, home, shell: '/bin/bash' }
  const translate = (path: string): string | undefined => toLinuxPath(path, DISTRO, defaultOptions)
  const env = addWindowsEnvironment(baseEnvironment({ name: DISTRO }, account), defaultOptions, translate)
  const words = [
    ['env', '-i', '-C', translate(directory) ?? directory.replace(/^~/, home)],
    Object.entries(env).map((pair) => pair.join('=')),
    ['setpriv', '--reuid', name, '--regid', name, '--init-groups', '--', ...command],
  ]
  return `echo $$ >${LAUNCHES}/cgroup.procs && exec ${words.flat().map(quote).join(' ')}`
}

export async function main(root: string): Promise<never> {
  const args = process.argv.slice(2)
  const commandLine = toCommandLine(args)
  const request = parseCommandLine(commandLine)
  if (request.kind !== 'launch' && request.kind !== 'terminate') return fromArgv(root)
  logLaunch(root, { args, commandLine, env: {}, cwd: process.cwd(), pid: process.pid })
  const ssh = spawnBound(inGuest(root, request.kind === 'launch' ? launchScript(root, request) : TERMINATE), 'inherit')
  await once(ssh, 'exit')
  process.exit(ssh.exitCode ?? 1)
}
