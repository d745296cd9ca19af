import { DISTRO_NAME, sameName } from '../common/names.ts'
import { WslError } from '../common/problem.ts'
import { INSTALL_DISTRO, NO_DISTRO } from './failure.ts'

export interface InstalledDistro {
  name: string
  version: 1 | 2
  isDefault: boolean
}

const UTILITY = /^(docker-desktop|rancher-desktop|podman-machine)/i
const UNUSABLE_STATE = /^(Installing|Uninstalling)$/

/** Reads `wsl --list --verbose`. Some builds translate the header and the states. */
export function parseDistroList(text: string): InstalledDistro[] {
  return text
    .trim()
    .split('\n')
    .slice(1)
    .flatMap((row) => {
      const words = row.trim().split(/\s+/)
      const isDefault = words[0] === '*'
      const [name = '', state = '', ...rest] = isDefault ? words.slice(1) : words
      const version = Number(rest.at(-1))
      const usable = DISTRO_NAME.test(name) && !UNUSABLE_STATE.test(state)
      return usable && (version === 1 || version === 2) ? [{ name, version, isDefault }] : []
    })
}

/** The distros that people work in, WSL's default first. */
export function workingDistros(installed: readonly InstalledDistro[]): InstalledDistro[] {
  return installed.filter(({ name }) => !UTILITY.test(name)).sort((a, b) => Number(b.isDefault) - Number(a.isDefault))
}

export function pickDistro(installed: readonly InstalledDistro[], name?: string): InstalledDistro | undefined {
  return name === undefined ? workingDistros(installed)[0] : installed.find((distro) => sameName(distro.name, name))
}

export function noSuchDistro(installed: readonly InstalledDistro[], name?: string): Error {
  const names = installed.map((distro) => distro.name).join(', ')
  if (names === '') return new WslError(NO_DISTRO, [INSTALL_DISTRO])
  if (name === undefined)
    return new WslError(
      { en: `WSL has only utility distros (${names})`, zh: `WSL 中只有供其他软件内部使用的发行版（${names}）` },
      [INSTALL_DISTRO],
    )
  return new WslError(
    { en: `No WSL distro is named ${JSON.stringify(name)}`, zh: `没有名为 ${JSON.stringify(name)} 的 WSL 发行版` },
    [{ by: 'agent', action: { en: `use one that is installed: ${names}`, zh: `使用已安装的发行版：${names}` } }],
  )
}
