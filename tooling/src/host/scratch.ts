import { chmod, mkdir, mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PROFILE } from './pinned-host.ts'

/** The folders of one host. They are siblings, so that write access to one gives none to another. */
export interface Scratch {
  readonly home: string
  readonly profile: string
  readonly tmp: string
  readonly workspace: string
  remove(): Promise<void>
}

export async function createScratch(given?: string): Promise<Scratch> {
  const root = given ?? (await createRoot())
  const home = join(root, 'home')
  const tmp = join(root, 'tmp')
  const workspace = join(root, 'workspace')
  for (const folder of [home, tmp, workspace]) await mkdir(folder, { recursive: true })
  // The distro's user is not the one who runs the tests, yet on a Windows drive it can write the workspace.
  await chmod(workspace, 0o777)
  return {
    home,
    profile: join(home, 'profiles', PROFILE),
    tmp,
    workspace,
    async remove() {
      if (given === undefined) await rm(root, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}

async function createRoot(): Promise<string> {
  // Not /tmp: the host lets a confined agent write there, which would hide a missing denial.
  const root = await mkdtemp(join(process.platform === 'linux' ? '/var/tmp' : tmpdir(), 'dsh-wsl-host-'))
  await chmod(root, 0o755)
  return realpath(root)
}
