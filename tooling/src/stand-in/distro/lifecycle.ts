import { spawnSync } from 'node:child_process'
import { closeSync, existsSync, openSync, rmSync } from 'node:fs'
import { dirname, join, posix } from 'node:path'
import type { DistroOptions, StandInOptions } from '../options.ts'
import { pause } from '../pause.ts'
import { systemEnv } from '../programs.ts'
import { diskPath, distroStatePath, readIfPresent } from '../state.ts'

const bootLimitMs = 30_000
const retryMs = 500

/** The pid of the distro's init as this machine sees it, if the distro is running. */
export function runningInit(root: string, distro: string): number | undefined {
  const pid = Number(readIfPresent(distroStatePath(root, distro, 'pid')))
  return pid > 0 && existsSync(`/proc/${pid}/root/.stand-in`) ? pid : undefined
}

/** Starts the distro unless it is running, and returns the pid of its init. */
export function boot(root: string, distro: DistroOptions, options: StandInOptions): number {
  const deadline = Date.now() + bootLimitMs
  let nextAttempt = 0
  for (;;) {
    const init = runningInit(root, distro.name)
    if (init !== undefined) return init
    if (existsSync(distroStatePath(root, distro.name, 'failed')) || Date.now() > deadline) {
      const log = readIfPresent(distroStatePath(root, distro.name, 'boot.log'))
      throw new Error(`The stand-in could not boot ${distro.name}. It needs namespaces and overlay mounts.\n${log}`)
    }
    if (Date.now() >= nextAttempt) {
      startInit(root, distro, options)
      nextAttempt = Date.now() + retryMs
    }
    pause(3)
  }
}

/** A distro holds its lock for life, so of several launches that start it at once, one succeeds. */
function startInit(root: string, distro: DistroOptions, options: StandInOptions): void {
  const state = distroStatePath(root, distro.name)
  const log = openSync(join(state, 'boot.log'), 'a')
  const lock = ['flock', '--nonblock', '--close', join(state, 'lock')]
  const unshare = ['unshare', '--mount', '--pid', '--uts', '--ipc', '--fork', '--kill-child']
  spawnSync('setsid', ['--fork', ...lock, ...unshare, 'bash', join(import.meta.dirname, 'init.sh')], {
    cwd: '/',
    stdio: ['ignore', log, log],
    env: {
      ...systemEnv,
      ROOT: root,
      STATE: state,
      DISK: diskPath(root, distro.name),
      GUEST: join(import.meta.dirname, '../guest'),
      NODE_PREFIX: dirname(dirname(process.execPath)),
      AUTOMOUNT: posix.join(options.automountRoot, '/'),
      DRIVES: options.drives.join(' ').toLowerCase(),
      USERLAND: distro.userland ?? '',
      TOOLS: distro.userland === undefined ? '/usr/bin' : join(distro.userland, 'tools'),
      WITHOUT: distro.without?.join(' ') ?? '',
    },
  })
  closeSync(log)
}

/** Returns once every process of the distro has gone. */
export function terminate(root: string, distro: string): void {
  const init = runningInit(root, distro)
  if (init === undefined) return
  // First, so that clients can tell this from a command that was killed.
  rmSync(distroStatePath(root, distro, 'pid'), { force: true })
  try {
    process.kill(init, 'SIGKILL')
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
  }
  // The kernel lets an init finish only after the rest of its namespace.
  const deadline = Date.now() + bootLimitMs
  while (existsSync(`/proc/${init}`) && Date.now() < deadline) pause(2)
}
