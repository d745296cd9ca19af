import { execFileSync } from 'node:child_process'
import { chmodSync, closeSync, mkdirSync, mkdtempSync, openSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { boot, runningInit, terminate } from './distro/lifecycle.ts'
import { listProcesses, type DistroProcess } from './distro/processes.ts'
import { bootSettings, installProgram, provision } from './distro/provision.ts'
import { runScript, type RunResult } from './distro/run.ts'
import { createDrives } from './drives.ts'
import { writeExecutable } from './executables.ts'
import { devId, makeFile, makeFolder } from './files.ts'
import { serveInterop } from './interop.ts'
import {
  defaultOptions,
  defaultUser,
  findDistro,
  type DistroOptions,
  type StandInOptions,
  withDefaultsFromEnvironment,
} from './options.ts'
import { toHostPath } from './paths.ts'
import { checkMachine, systemEnv } from './programs.ts'
import { readLaunches, statePath, writeOptions, type Launch } from './state.ts'

/** Wherever `distro` is optional, it defaults to the default distro. */
export interface StandIn {
  /** An executable that behaves as wsl.exe. It needs no environment variable. */
  wslPath: string
  /** The same, but it takes the raw Windows command line without the program name, then optionally a file for the exit code. */
  rawPath: string
  /** The scratch folder, which every distro sees at the same path. */
  root: string
  /** Where a Windows path, or a Linux path under /home, /root, /srv, /tmp, /var or a drive, lies on this machine. */
  hostPath(path: string, distro?: string): string
  /** Makes a folder and its parents, owned by `dev`. Returns its path on this machine. */
  mkdir(path: string, distro?: string): string
  /** Writes a file and makes its parents, owned by `dev`. Returns its path on this machine. */
  write(path: string, content: string | Uint8Array, options?: { mode?: number; distro?: string }): string
  /** Puts back a program that `without` hides, with no restart. */
  install(program: string, distro?: string): void
  /** Later launches see the change. A distro whose mounts, users or programs change is stopped first. */
  configure(change: Partial<StandInOptions>): void
  launches(): Launch[]
  /** Runs bash in the user's home. It is not logged and ignores staged faults. */
  run(script: string, options?: { distro?: string; user?: string }): Promise<RunResult>
  /** Live processes, without the stand-in's own. */
  processes(distro?: string): DistroProcess[]
  interopConnections(): number
  shutdown(): Promise<void>
  dispose(): Promise<void>
}

export async function createStandIn(initial: Partial<StandInOptions> = {}): Promise<StandIn> {
  checkMachine()
  // Not under /tmp, which a sandbox replaces.
  const root = realpathSync(mkdtempSync('/var/tmp/wsl-stand-in-'))
  chmodSync(root, 0o755)
  mkdirSync(statePath(root), { mode: 0o700 })
  createDrives(root)
  const interop = await serveInterop(root)

  // Each init reads this pipe, and only this process can write it: however we die, the distros follow.
  execFileSync('mkfifo', [statePath(root, 'lifeline')], { env: systemEnv })
  const lifeline = openSync(statePath(root, 'lifeline'), 'r+')

  let options: StandInOptions = { ...defaultOptions, distros: [] }
  let disposal: Promise<void> | undefined

  function configure(change: Partial<StandInOptions>): void {
    const previous = options
    options = { ...previous, ...structuredClone(change) }
    options.distros = options.distros.map(withDefaultsFromEnvironment)
    const changed = ({ name }: DistroOptions): boolean => bootSettings(previous, name) !== bootSettings(options, name)
    for (const distro of previous.distros.filter(changed)) terminate(root, distro.name)
    for (const distro of options.distros.filter(changed)) provision(root, distro, options)
    writeOptions(root, options)
  }

  function distroNamed(name: string | undefined): DistroOptions {
    const distro = findDistro(options, name)
    if (!distro) throw new Error(`The stand-in has no distro${name === undefined ? '' : ` named ${name}`}.`)
    return distro
  }

  function hostPath(path: string, distro?: string): string {
    return toHostPath(root, path, () => distroNamed(distro).name, options)
  }

  function shutdown(): Promise<void> {
    for (const distro of options.distros) terminate(root, distro.name)
    return Promise.resolve()
  }

  async function dispose(): Promise<void> {
    closeSync(lifeline)
    await shutdown()
    interop.close()
    await rm(root, { recursive: true, force: true, maxRetries: 5 })
  }

  configure({ ...defaultOptions, ...initial })
  return {
    wslPath: writeExecutable(root, 'wsl.exe', 'fromArgv'),
    rawPath: writeExecutable(root, 'wsl-raw.exe', 'fromRawLine'),
    root,
    hostPath,
    mkdir(path, distro) {
      const target = hostPath(path, distro)
      makeFolder(target, devId)
      return target
    },
    write(path, content, { mode, distro } = {}) {
      const target = hostPath(path, distro)
      makeFile(target, content, devId, mode)
      return target
    },
    install: (program, distro) => installProgram(root, distroNamed(distro), program),
    configure,
    launches: () => readLaunches(root),
    async run(script, { distro: name, user } = {}) {
      const distro = distroNamed(name)
      return await runScript(boot(root, distro, options), distro, user ?? defaultUser(distro), script)
    },
    processes(distro) {
      const init = runningInit(root, distroNamed(distro).name)
      return init === undefined ? [] : listProcesses(init)
    },
    interopConnections: () => interop.connections(),
    shutdown,
    dispose: () => (disposal ??= dispose()),
  }
}
