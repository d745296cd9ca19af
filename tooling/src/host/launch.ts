import { cp, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { stringifyPatch } from '../composer/patch-yaml.ts'
import { isForeignPath } from './control/foreign-path.ts'
import { addPatchPackage } from './later-host.ts'
import { hostShape, overlayFor } from './overlay.ts'
import { pinnedHostFolder } from './pinned-host.ts'
import { installProfile } from './profile.ts'
import { type HostProcess, type HostRuntime, nativeRuntime } from './runtime.ts'
import type { Scratch } from './scratch.ts'
import type { HostOptions } from './types.ts'

const TERMINAL_GROUP = `file:${join(import.meta.dirname, '../../terminal-group')}`
const TERMINAL_TOOLS = 'node_modules/@deepseek-ai/dsh-tool-terminal'

export interface Wiring {
  readonly scratch: Scratch
  readonly modelUrl: string
  /** Where the control plugin connects to take orders. Without it the host runs one turn of the model and exits. */
  readonly controlPort?: number
  readonly runtime?: HostRuntime
  /** The arguments of the profile's own app. Default: a prompt, for the headless profile. */
  readonly appArgs?: readonly string[]
}

/** Installs the profile and starts the pinned host on it. */
export async function launchHost(
  options: HostOptions,
  { scratch, modelUrl, controlPort, runtime = nativeRuntime, appArgs = ['go'] }: Wiring,
): Promise<HostProcess> {
  const { install = ['@dsh-wsl/bundle'], terminals } = options
  const groupIf = (place: typeof terminals): string[] => (terminals === place ? [TERMINAL_GROUP] : [])
  await installProfile(scratch.profile, [...groupIf(true), ...install, ...groupIf('last')])
  // The pinned host does not depend on these tools, so the profile has to hold them.
  if (terminals)
    await cp(join(pinnedHostFolder, TERMINAL_TOOLS), join(scratch.profile, TERMINAL_TOOLS), { recursive: true })
  // Inside the profile, the control plugin's imports resolve to the running host's own packages.
  await cp(join(import.meta.dirname, 'control'), join(scratch.profile, 'control'), { recursive: true })
  await writeFile(join(scratch.profile, 'control', 'package.json'), '{ "type": "module" }\n')
  if (hostShape === '0.2.x') await addPatchPackage(scratch.profile)
  options.prepareProfile?.(scratch.profile)

  const workspace = options.workspace ?? scratch.workspace
  const control = { id: 'test-control', name: './control/plugin.ts', config: { port: controlPort ?? null, workspace } }
  const overlay = join(scratch.home, 'overlay.yml')
  const items = [{ insert: [control] }, { id: 'headless-runner', disabled: controlPort !== undefined }]
  await writeFile(overlay, stringifyPatch([...items, ...overlayFor(scratch.profile, options)]))

  const tmp = runtime.pathOf(scratch.tmp)
  return runtime.start({
    args: ['--profile', basename(scratch.profile), '--patch', runtime.pathOf(overlay), ...appArgs],
    cwd: isForeignPath(workspace) ? scratch.workspace : workspace,
    env: {
      DSH_HOME: runtime.pathOf(scratch.home),
      DSH_PERMISSION_MODE: options.mode ?? 'danger-full-access',
      DEEPSEEK_API_KEY: 'unused',
      DEEPSEEK_BASE_URL: modelUrl,
      TMPDIR: tmp,
      TEMP: tmp,
      TMP: tmp,
      ...options.env,
    },
    scratch,
  })
}
