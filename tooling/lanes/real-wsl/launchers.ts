import { execFileSync } from 'node:child_process'
import { dirname } from 'node:path'
import { readIfPresent, readLaunches } from '../../src/stand-in/state.ts'

/** The pids of the live wsl.exe processes that a host started. Windows remembers a parent that has died. */
export function liveLaunchers(wslPath: string, hostPid: number): number[] {
  if (process.platform !== 'win32') return standInLaunchers(dirname(wslPath))
  return windowsProcesses(`Name='wsl.exe' AND ParentProcessId=${hostPid}`)
}

/** A logged pid may since have gone to another process or to a thread, which no test may kill. */
function standInLaunchers(root: string): number[] {
  const logged = new Set(readLaunches(root).map(({ pid }) => pid))
  return [...logged].filter(
    (pid) =>
      readIfPresent(`/proc/${pid}/cmdline`)?.startsWith(`${root}/`) &&
      readIfPresent(`/proc/${pid}/status`)?.includes(`\nTgid:\t${pid}\n`),
  )
}

/** The pids of the Windows processes that match a WQL condition. */
export function windowsProcesses(condition: string): number[] {
  const query = `$ErrorActionPreference = 'Stop'; (Get-CimInstance Win32_Process -Filter "${condition}").ProcessId`
  const encoded = Buffer.from(query, 'utf16le').toString('base64')
  const listing = execFileSync('powershell.exe', ['-NoProfile', '-NonInteractive', '-EncodedCommand', encoded], {
    encoding: 'utf8',
    stdio: 'pipe',
  })
  return (listing.match(/\d+/g) ?? []).map(Number)
}
