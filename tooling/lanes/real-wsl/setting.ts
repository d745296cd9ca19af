import { isAbsolute, win32 } from 'node:path'

/** Names the wsl.exe that the tests use. Without it, each rig makes a stand-in. */
export const WSL_SETTING = 'DSH_WSL_TEST_EXE'
export const OPT_IN = 'DSH_WSL_TEST_DISPOSABLE'

export function configuredWsl(): string | undefined {
  return process.env[WSL_SETTING] || undefined
}

/** The real-WSL lane's wsl.exe: the configured one, or else the system's. */
export function laneWsl(): string {
  const system = win32.join(process.env['SystemRoot'] ?? 'C:\\Windows', 'System32', 'wsl.exe')
  const wslPath = configuredWsl() ?? (process.platform === 'win32' ? system : '')
  if (!isAbsolute(wslPath))
    throw new Error(`Set ${WSL_SETTING} to the absolute path of wsl.exe. See docs/contributing/real-wsl.md.`)
  return wslPath
}

export function requireOptIn(): void {
  if (process.env[OPT_IN] === 'yes') return
  throw new Error(
    'These tests erase homes and folders in WSL and on Windows. ' +
      `If this machine is disposable, set ${OPT_IN}=yes. See docs/contributing/real-wsl.md.`,
  )
}
