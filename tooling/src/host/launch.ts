import { type ChildProcessByStdio, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { setTimeout as delay } from 'node:timers/promises'
import { stringifyPatch } from '../composer/patch-yaml.ts'
import { isForeignPath } from './control/foreign-path.ts'
import { overlayFor } from './overlay.ts'
import { dshScript, pinnedHostFolder, PROFILE } from './pinned-host.ts'
import { installProfile } from './profile.ts'
import type { Scratch } from './scratch.ts'
import type { HostOptions } from './types.ts'

const LAST_OUTPUT_MS = 200
const TERMINAL_GROUP = `file:${join(import.meta.dirname, '../../terminal-group')}`
const TERMINAL_TOOLS = 'node_modules/@deepseek-ai/dsh-tool-terminal'

export interface HostProcess {
  readonly pid: number
  /** The exit code, or the name of the signal. */
  readonly exited: Promise<number | string>
  stderr(): string
  kill(): Promise<void>
}

export interface Wiring {
  readonly scratch: Scratch
  readonly modelUrl: string
  /** Where the control plugin connects to take orders. Without it the host runs one turn of the model and exits. */
  readonly controlPort?: number
}

/** Installs the profile and starts the pinned host on it. */
export async function launchHost(
  options: HostOptions,
  { scratch, modelUrl, controlPort }: Wiring,
): Promise<HostProcess> {
  const { install = ['@dsh-wsl/bundle'], terminals } = options
  await installProfile(scratch.profile, terminals ? [TERMINAL_GROUP, ...install] : install)
  // The pinned host does not depend on these tools, so the profile has to hold them.
  if (terminals)
    await cp(join(pinnedHostFolder, TERMINAL_TOOLS), join(scratch.profile, TERMINAL_TOOLS), { recursive: true })
  // Inside the profile, the control plugin's imports resolve to the running host's own packages.
  await cp(join(import.meta.dirname, 'control'), join(scratch.profile, 'control'), { recursive: true })
  await writeFile(join(scratch.profile, 'control', 'package.json'), '{ "type": "module" }\n')

  const workspace = options.workspace ?? scratch.workspace
  const control = { id: 'test-control', name: './control/plugin.ts', config: { port: controlPort ?? null, workspace } }
  const overlay = join(scratch.home, 'overlay.yml')
  const items = [{ insert: [control] }, { id: 'headless-runner', disabled: controlPort !== undefined }]
  await writeFile(overlay, stringifyPatch([...items, ...overlayFor(scratch.profile, options)]))

  const child = spawnDsh(
    ['--profile', PROFILE, '--patch', overlay, 'go'],
    isForeignPath(workspace) ? scratch.workspace : workspace,
    {
      ...inheritedEnvironment(),
      DSH_HOME: scratch.home,
      DSH_PERMISSION_MODE: options.mode ?? 'danger-full-access',
      DEEPSEEK_API_KEY: 'unused',
      DEEPSEEK_BASE_URL: modelUrl,
      TMPDIR: scratch.tmp,
      TEMP: scratch.tmp,
      TMP: scratch.tmp,
      ...options.env,
    },
  )
  return watch(child)
}

type Child = ChildProcessByStdio<null, null, Readable>

/** The only place that knows which program runs the host. */
function spawnDsh(args: readonly string[], cwd: string, env: NodeJS.ProcessEnv): Child {
  return spawn(process.execPath, [dshScript(), ...args], { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] })
}

/** The developer's own DSH settings stay out, and so does the NODE_PATH that would expose the workspace's packages. */
function inheritedEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(DSH_|DEEPSEEK_|NODE_PATH$)/i.test(name)))
}

async function watch(child: Child): Promise<HostProcess> {
  await once(child, 'spawn')
  let stderr = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += text))
  const closed = once(child, 'close')
  const exited = once(child, 'exit').then(async () => {
    // A process that outlives the host may hold its stderr open.
    await Promise.race([closed, delay(LAST_OUTPUT_MS)])
    return child.exitCode ?? String(child.signalCode)
  })
  return {
    pid: child.pid as number,
    exited,
    stderr: () => stderr,
    async kill() {
      child.kill('SIGKILL')
      await exited
    },
  }
}
