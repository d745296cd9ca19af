import { runningInit } from '../distro/lifecycle.ts'
import type { DistroOptions, StandInOptions } from '../options.ts'
import { WslError } from './messages.ts'
import type { ListRequest } from './parse.ts'
import type { Voice } from './voice.ts'

export function noDistroError({ oldBuild }: StandInOptions): WslError {
  return new WslError('noDistro', oldBuild ? { code: 'Wsl/WSL_E_DEFAULT_DISTRO_NOT_FOUND' } : {})
}

export function listLines(root: string, request: ListRequest, options: StandInOptions, voice: Voice): string[] {
  const isRunning = ({ name }: DistroOptions): boolean => runningInit(root, name) !== undefined
  const isDefault = (distro: DistroOptions): boolean => distro === options.distros[0]
  const distros = options.distros.filter((distro) => !request.running || isRunning(distro))
  if (request.quiet) return distros.map(({ name }) => name)
  if (distros.length === 0) throw noDistroError(options)
  if (!request.verbose) {
    const names = distros.map((distro) => (isDefault(distro) ? voice.text('listDefault', distro.name) : distro.name))
    return [voice.text('listHeader'), ...names]
  }

  const width = Math.max(4, ...distros.map(({ name }) => name.length)) + 4
  const row = (mark: string, name: string, state: string, version: string | number): string =>
    `${mark} ${name.padEnd(width)}${state.padEnd(16)}${version}`
  return [
    row(' ', 'NAME', 'STATE', 'VERSION'),
    ...distros.map((distro) =>
      row(isDefault(distro) ? '*' : ' ', distro.name, isRunning(distro) ? 'Running' : 'Stopped', distro.version ?? 2),
    ),
  ]
}

export function statusLines({ distros: [first] }: StandInOptions, voice: Voice): string[] {
  return [...(first ? [voice.text('defaultDistro', first.name)] : []), voice.text('defaultVersion')]
}
