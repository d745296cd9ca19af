import { basename } from 'node:path'
import { baseEnvironment, becomeUser } from '../distro/enter.ts'
import { boot, runningInit } from '../distro/lifecycle.ts'
import { findUser, type User } from '../distro/users.ts'
import { defaultUser, findDistro, type DistroOptions, type StandInOptions } from '../options.ts'
import { toLinuxPath } from '../paths.ts'
import { pause } from '../pause.ts'
import { guestBin, guestScripts } from '../programs.ts'
import { chooseDirectory } from './directory.ts'
import { addWindowsEnvironment, type Translate } from './environment.ts'
import { noDistroError } from './listing.ts'
import { WslError } from './messages.ts'
import type { LaunchRequest } from './parse.ts'
import { relay } from './relay.ts'
import type { Voice } from './voice.ts'

export function requireDistro(options: StandInOptions, name: string | undefined): DistroOptions {
  const distro = findDistro(options, name)
  if (distro) return distro
  if (name === undefined) throw noDistroError(options)
  throw new WslError('distroNotFound', { code: 'Wsl/Service/WSL_E_DISTRO_NOT_FOUND' })
}

export async function launch(
  root: string,
  request: LaunchRequest,
  options: StandInOptions,
  voice: Voice,
): Promise<number> {
  const directory = chooseDirectory(root, request.directory)
  const distro = requireDistro(options, request.distro)
  if (options.oldBuild && Array.isArray(request.command) && request.command.includes('')) {
    throw new WslError('invalidParameter', { code: 'Wsl/Service/E_INVALIDARG' })
  }
  pause(runningInit(root, distro.name) === undefined ? options.coldDelayMs : options.warmDelayMs)
  const init = boot(root, distro, options)
  if (options.noise) voice.warn('proxy')

  const userName = request.user ?? defaultUser(distro)
  const user = findUser(init, userName)
  if (!user) {
    voice.linuxError(`CreateProcessParseCommon:996: getpwnam(${userName}) failed 0`)
    return interpretStatus(67)
  }

  const translate: Translate = (path) => {
    const translated = toLinuxPath(path, distro.name, options)
    if (translated === undefined) voice.warnUntranslatable(path)
    return translated
  }
  const cwd =
    'linux' in directory ? directory.linux.replace(/^~/, () => user.home) : (translate(directory.windows) ?? user.home)
  const env = addWindowsEnvironment(baseEnvironment(distro, user), options, translate)
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`)
  const { argv, argv0 = '' } = chooseProgram(request, user)

  // In a variable, or the relay would show the command to ps and pgrep a second time.
  const words = [voice.relayLabel, cwd, env['PATH'] ?? '', argv0, String(variables.length), ...variables, ...argv]
  const ARGUMENTS = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')
  const start = [...becomeUser(user), `${guestBin}/bash`, `${guestScripts}/start.sh`]
  const status = await relay(init, { argv: start, env: { ARGUMENTS } }, options.chunkBytes)
  return runningInit(root, distro.name) === init ? interpretStatus(status) : 1
}

function chooseProgram({ command, shellType }: LaunchRequest, { shell }: User): { argv: string[]; argv0?: string } {
  if (Array.isArray(command)) return { argv: command }
  const argv = command === undefined ? [shell] : [shell, '-c', command]
  const login = shellType === undefined ? command === undefined : shellType === 'login'
  return login ? { argv, argv0: `-${basename(shell)}` } : { argv }
}

/** WSL signals two of its own failures by exit code, and cannot tell them from a command's. */
function interpretStatus(status: number): number {
  if (status === 67) throw new WslError('userNotFound', { code: 'Wsl/WSL_E_USER_NOT_FOUND' })
  if (status === 87) throw new WslError('ttyLimit', { code: 'Wsl/WSL_E_TTY_LIMIT' })
  return status
}
