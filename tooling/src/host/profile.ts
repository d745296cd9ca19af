import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { basename, isAbsolute, join } from 'node:path'
import { promisify } from 'node:util'
import { installablePackages } from '../workspace.ts'
import { cachedFolder, fingerprint } from './cache.ts'
import { pack } from './pack.ts'
import { dshScript, pinnedHostFolder, PROFILE } from './pinned-host.ts'

/** Fills `profile` with a copy of a template that `dsh plugin add` made, once for each distinct list. */
export async function installProfile(profile: string, install: readonly string[]): Promise<void> {
  // A test that has run `dsh plugin` itself boots on what that left.
  if (existsSync(join(profile, 'package.json'))) return
  const specs = await Promise.all(install.map(toSpec))
  const name = basename(profile)
  const key = ['profile', name, fingerprint(join(pinnedHostFolder, 'pnpm-lock.yaml')), ...specs.map(identityOf)].join(
    ' ',
  )
  const home = await cachedFolder(key, async (draft) => {
    // One at a time: pnpm sorts what it adds together, and the order of adding is the order of the layers.
    for (const spec of specs) await dshPlugin(draft, ['add', spec], name)
    if (specs.length === 0) await dshPlugin(draft, ['install'], name)
  })
  await cp(join(home, 'profiles', name), profile, { recursive: true })
}

async function toSpec(nameOrSpec: string): Promise<string> {
  const own = installablePackages().find(({ manifest }) => manifest.name === nameOrSpec)
  return own === undefined ? nameOrSpec : pack(own)
}

/** Local files are known by their content. Any other spec may mean something new each time. */
function identityOf(spec: string): string {
  const path = spec.replace(/^(file|link):/, '')
  return isAbsolute(path) && existsSync(path) ? `${spec} ${fingerprint(path)}` : randomUUID()
}

/** Runs `dsh plugin` on the profile under `home`. A failure's message holds pnpm's explanation. */
export async function dshPlugin(
  home: string,
  [verb = '', ...specs]: readonly string[],
  profile: string = PROFILE,
): Promise<void> {
  // On Windows the host hands these arguments to cmd.exe as they are, so a path with a space needs our quotes.
  const quoted = process.platform === 'win32' ? specs.map((spec) => `"${spec}"`) : specs
  const args = [dshScript(), 'plugin', '--profile', profile, verb, ...quoted]
  // Under `npm run -s`, pnpm would inherit the silence.
  const env = { ...process.env, DSH_HOME: home, npm_config_update_notifier: 'false', npm_config_loglevel: 'info' }
  try {
    await promisify(execFile)(process.execPath, args, { env })
  } catch (error) {
    // pnpm explains its failures on stdout, which the error's message leaves out.
    const { stdout } = error as { stdout?: string }
    throw new Error(`dsh plugin ${verb} ${specs.join(' ')} failed:\n${stdout}`, { cause: error })
  }
}
