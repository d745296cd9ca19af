import { execFile } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { cachedFolder } from '../../src/host/cache.ts'
import type { StandIn } from '../../src/stand-in/index.ts'
import { systemEnv } from '../../src/stand-in/programs.ts'
import { linkShares } from './share.ts'

const run = promisify(execFile)

/** A Windows of its own, whose drives and WSL shares are the stand-in's. */
export interface Wine {
  /** The environment in which `wine` runs a program there. */
  readonly env: Readonly<Record<string, string>>
  /** Ends the programs of this Windows, and no others. */
  stop(): Promise<void>
}

export async function createWine(standIn: StandIn): Promise<Wine> {
  const template = await templatePrefix()
  const prefix = join(standIn.root, 'wine')
  mkdirSync(join(prefix, 'dosdevices'), { recursive: true })
  for (const file of ['system.reg', 'user.reg', 'userdef.reg', '.update-timestamp'])
    copyFileSync(join(template, file), join(prefix, file))

  const drives = join(standIn.root, 'drives')
  for (const letter of readdirSync(drives)) symlinkSync(join(drives, letter), join(prefix, 'dosdevices', `${letter}:`))
  // For node.exe, the host's packages and the preload.
  symlinkSync('/', join(prefix, 'dosdevices', 'z:'))
  linkShares(prefix, standIn.root)

  // A copy would be 700 MB. What the stand-in has put there stays, such as its cmd.exe.
  standIn.mkdir('C:\\Windows\\temp')
  linkEntries(join(template, 'drive_c/windows/system32'), standIn.hostPath('C:\\Windows\\System32'))
  linkEntries(join(template, 'drive_c/windows'), standIn.hostPath('C:\\Windows'))

  const env = environmentFor(prefix)
  return {
    env,
    async stop() {
      // It fails if the server has already left by itself.
      await run('wineserver', ['--kill'], { env }).catch(() => {})
      await run('wineserver', ['--wait'], { env })
    },
  }
}

/** A fresh Windows 10, made once for each version of Wine. */
export async function templatePrefix(): Promise<string> {
  const { stdout: version } = await run('wine', ['--version'], { env: systemEnv })
  return cachedFolder(`prefix ${version}`, async (draft) => {
    const env = environmentFor(draft)
    await run('wine', ['winecfg', '-v', 'win10'], { env })
    // The server writes the registry as it leaves.
    await run('wineserver', ['--wait'], { env })
    if (!existsSync(join(draft, 'system.reg'))) throw new Error('Wine made no registry.')
  })
}

function environmentFor(prefix: string): Record<string, string> {
  return {
    ...systemEnv,
    WINEPREFIX: prefix,
    HOME: prefix,
    TMPDIR: prefix,
    // Wine encodes file names by the locale.
    LC_ALL: 'C.UTF-8',
    WINEDEBUG: '-all',
    // No offer to download .NET or a browser, and no desktop menu.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  }
}

function linkEntries(from: string, into: string): void {
  const present = new Set(readdirSync(into).map((name) => name.toLowerCase()))
  for (const name of readdirSync(from)) {
    if (!present.has(name.toLowerCase())) symlinkSync(join(from, name), join(into, name))
  }
}
