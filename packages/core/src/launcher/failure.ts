export const INSTALL_WSL = 'Ask the user to run `wsl --install` in an administrator PowerShell and to restart Windows.'
export const INSTALL_DISTRO = 'Ask the user to install a distro, for example with `wsl --install -d Ubuntu`.'
export const RESTART_WSL =
  'Try once more. If it fails again, ask the user to run `wsl --shutdown`, which also stops Docker Desktop.'

/** By error code, which wsl.exe never translates. The first match wins. */
const REMEDIES: readonly (readonly [code: RegExp, remedy: string])[] = [
  [/WSL_E_DEFAULT_DISTRO_NOT_FOUND$/, INSTALL_DISTRO],
  [/WSL_E_DISTRO_NOT_FOUND$/, 'The distro is no longer installed; `wsl --list` shows the ones that are.'],
  [/WSL_E_USER_NOT_FOUND$/, 'The distro has no such user. Correct `user`, or leave it out for the default user.'],
  [
    /WSL_E_WSL_OPTIONAL_COMPONENT_REQUIRED$/,
    'A Windows feature is off. Ask the user to run `wsl --install --no-distribution` and to restart Windows.',
  ],
  [
    /(HCS_E_HYPERV_NOT_INSTALLED|HCS_E_SERVICE_NOT_AVAILABLE|0x80370102)$/,
    'Virtualization is off. Ask the user to enable it in the firmware, run `wsl --install --no-distribution` and restart.',
  ],
  [
    /E_ACCESSDENIED$/,
    'Windows denied access to the WSL service. Ask the user to start DSH as their normal account, outside any sandbox.',
  ],
  [
    /MountDisk.*(ERROR_FILE_NOT_FOUND|ERROR_PATH_NOT_FOUND|ERROR_SHARING_VIOLATION)$/,
    "The distro's virtual disk was moved or is held open. Ask the user to put it back or close the program that holds it.",
  ],
  [
    /WSL_E_DISK_CORRUPTED$/,
    "The distro's virtual disk is damaged. Ask the user to back it up and repair it. Unregistering would erase it.",
  ],
  [
    /(ERROR_SERVICE_DISABLED|0x80070422|REGDB_E_CLASSNOTREG)$/,
    'The WSL service is off or broken. Ask the user to enable WslService and to run `wsl --update`.',
  ],
]

const MAX_QUOTED = 1000

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim()
}

/** Explains a wsl.exe that ended before our side of it answered, from its own text and Linux's. */
export function launchFailure(action: string, windowsText: string, linuxText = ''): Error {
  if (/execvpe\(?\W*\/bin\/bash/.test(linuxText)) {
    return new Error(
      `${action}: it has no /bin/bash. Ask the user to install bash there (on Alpine, \`apk add bash coreutils util-linux\`), or choose another distro.`,
    )
  }
  const code = /Wsl(\/\w+)+/.exec(windowsText)?.[0] ?? ''
  const remedy = REMEDIES.find(([pattern]) => pattern.test(code))?.[1] ?? RESTART_WSL
  const said = oneLine(windowsText) || oneLine(linuxText.replace(/^wsl: .*$/gm, ''))
  return new Error(`${action}: ${said ? `wsl.exe said "${said.slice(-MAX_QUOTED)}"` : 'wsl.exe just ended'}. ${remedy}`)
}

export function spawnFailure(path: string, cause: NodeJS.ErrnoException): Error {
  const message =
    cause.code === 'ENOENT'
      ? `WSL is not installed: there is no ${path}. ${INSTALL_WSL} If wsl.exe is elsewhere, set \`wslPath\`.`
      : `Could not start ${path}: ${cause.message}. Ask the user to check that it runs, or to correct \`wslPath\`.`
  return new Error(message, { cause })
}
