import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, openSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import type { HostRuntime } from '../../src/host/runtime.ts'
import { toWindowsPath } from '../../src/stand-in/paths.ts'
import { repositoryRoot } from '../../src/workspace.ts'
import { withReadOnlyShares } from './share.ts'
import type { Wine } from './wine.ts'

// scripts/toolchain.mjs installs both.
const NODE = join(repositoryRoot, '.tools', 'windows-node', 'node.exe')
const PACKAGES = join(repositoryRoot, '.tools', 'windows-host', 'node_modules')
const PRELOAD = join(import.meta.dirname, 'preload.ts')

/** Runs the host on node.exe. Its scratch folder must lie on a drive of the stand-in at `standInRoot`. */
export function windowsRuntime(wine: Wine, standInRoot: string): HostRuntime {
  const pathOf = (path: string): string => toWindowsPath(standInRoot, path)
  return {
    pathOf,
    async start({ args, cwd, env, scratch }) {
      if (![NODE, PACKAGES].every(existsSync))
        throw new Error('The Windows host is not installed. `npm run test:windows` installs it.')
      // Above the profile, so that plugins find the host's packages. The host starts through the same link,
      // because Wine does not resolve it, and a second path would load a second copy of each.
      const packages = join(scratch.home, 'node_modules')
      symlinkSync(PACKAGES, packages)
      const script = pathOf(join(packages, '@deepseek-ai/dsh/lib/bin.js'))

      // node.exe cannot use a Unix pipe as its stdio.
      const logPath = join(scratch.home, 'host.log')
      const log = openSync(logPath, 'a')
      const hostEnvironment = { PATH: 'C:\\Windows\\System32;C:\\Windows', ...env }
      const command = ['wine', NODE, '--require', `Z:${PRELOAD}`, script, ...args]
      const child = spawn('unshare', withReadOnlyShares(standInRoot, command), {
        cwd,
        env: { ...wine.env, HOST_ENVIRONMENT: JSON.stringify(hostEnvironment) },
        stdio: ['ignore', log, log],
        detached: true,
      })
      closeSync(log)
      await once(child, 'spawn')
      const exited = once(child, 'exit').then(() => child.exitCode ?? String(child.signalCode))
      return {
        pid: child.pid as number,
        exited,
        stderr: () => (existsSync(logPath) ? readFileSync(logPath, 'utf8') : ''),
        async kill() {
          child.kill('SIGKILL')
          await exited
        },
      }
    },
  }
}
