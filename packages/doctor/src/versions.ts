import { readFile } from 'node:fs/promises'
import { release, type } from 'node:os'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { COMMA, type Distro, joinTexts, verbatim } from '@dsh-wsl/core'
import { type Finding, good } from './finding.ts'

export type LinuxVersions = Partial<Awaited<ReturnType<Distro['versions']>>> & { wsl?: string | undefined }

const OWN_PACKAGE = /^(@dsh-wsl\/|dsh-wsl$)/

async function readManifest(url: URL | string): Promise<{ version?: string; dependencies?: object }> {
  return JSON.parse(await readFile(fileURLToPath(url), 'utf8')) as object
}

/** The host's packages are released together, so the version of one that we import is that of DSH. */
async function hostVersion(): Promise<string[]> {
  const { version } = await readManifest(import.meta.resolve('@deepseek-ai/dsh-subprocess/package.json'))
  return [`DSH ${version}`]
}

/** `baseUrl` is the profile's folder, into which plugins are installed. */
async function pluginVersions({ baseUrl }: Context): Promise<string[]> {
  const { dependencies = {} } = await readManifest(new URL('package.json', baseUrl))
  const names = Object.keys(dependencies).filter((name) => OWN_PACKAGE.test(name))
  return Promise.all(
    names.map(
      async (name) => `${name} ${(await readManifest(new URL(`node_modules/${name}/package.json`, baseUrl))).version}`,
    ),
  )
}

/** What a bug report needs. A version that cannot be read is left out, and is no fault. */
export async function examineVersions(ctx: Context, linux: LinuxVersions): Promise<Finding> {
  const packages = await Promise.all([hostVersion(), pluginVersions(ctx)].map((reading) => reading.catch(() => [])))
  const names = [
    ...packages.flat(),
    `Node ${process.versions.node}`,
    `${type()} ${release()}`,
    linux.wsl && `WSL ${linux.wsl}`,
    linux.kernel && { en: `kernel ${linux.kernel}`, zh: `内核 ${linux.kernel}` },
    linux.release,
    linux.bash,
    linux.bubblewrap,
    linux.coreutils,
  ]
  const known = names.flatMap((name) => (name ? [typeof name === 'string' ? verbatim(name) : name] : []))
  return good({ en: 'Versions', zh: '版本' }, joinTexts(known, COMMA))
}
