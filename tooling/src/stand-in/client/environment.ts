import type { StandInOptions } from '../options.ts'
import { parseWindowsPath } from '../paths.ts'

/** Translates a Windows path, and warns when it cannot. */
export type Translate = (path: string) => string | undefined

const stockPath = String.raw`C:\Windows\System32;C:\Windows;C:\Program Files\nodejs\;C:\Program Files (x86)\Tools`
const unmountedPath = String.raw`Z:\tools\bin;\\server\share\bin`

/** Adds what crosses from Windows: its PATH, and the variables that WSLENV names. */
export function addWindowsEnvironment(
  base: Record<string, string> & { PATH: string },
  options: StandInOptions,
  translate: Translate,
): Record<string, string> {
  const translateList = (list: string): string[] =>
    list.split(';').flatMap((entry) => (entry === '' ? [] : (translate(entry) ?? [])))

  const shared = windowsVariable('WSLENV') ?? ''
  const env: Record<string, string> = {
    ...base,
    PATH: [base.PATH, ...translateList(windowsPath(options))].join(':'),
    WSLENV: shared,
  }
  for (const entry of shared.split(':')) {
    const [name = '', flags = ''] = entry.split('/')
    if (name === '' || (flags.includes('w') && !flags.includes('u'))) continue
    const value = windowsVariable(name) ?? ''
    if (flags.includes('l')) env[name] = translateList(value).join(':')
    else if (flags.includes('p') && parseWindowsPath(value)) env[name] = translate(value) ?? ''
    else env[name] = value
  }
  return env
}

/** A caller on Linux has no Windows PATH, so it gets a typical one. */
function windowsPath({ noise, drives }: StandInOptions): string {
  const given = windowsVariable('PATH') ?? ''
  const stock = drives.some((letter) => letter.toUpperCase() === 'C') ? stockPath : ''
  return [parseWindowsPath(given) ? given : stock, noise ? unmountedPath : ''].join(';')
}

function windowsVariable(name: string): string | undefined {
  return Object.entries(process.env).find(([key]) => key.toUpperCase() === name.toUpperCase())?.[1]
}
