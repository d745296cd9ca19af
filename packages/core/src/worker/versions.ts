import { posix } from 'node:path'
import {
  bashVersion,
  findProgram,
  kernelRelease,
  osRelease,
  resolvePaths,
  versionOf,
} from '../protocol/distro-questions.ts'
import type { Pool } from './pool.ts'

/** Each but `kernel` names its product: "bash 5.2.15". */
export type DistroVersions = Record<'kernel' | 'release' | 'bash' | 'bubblewrap' | 'coreutils', string | undefined>

/** GNU's and uutils' programs say whose they are. BusyBox has no `--version`, but its programs are links to it. */
async function coreutilsFlavour(pool: Pool): Promise<string> {
  const stat = await pool.ask(findProgram('stat'))
  const named = /\((.+)\) (\S+)/.exec((await pool.ask(versionOf(stat))) ?? '')
  if (named !== null) return `${named[1]} ${named[2]}`
  const [real] = await pool.ask(resolvePaths([stat]))
  return `coreutils (${posix.basename(real.path)})`
}

/** Runs only the system's own programs, and no rc file. */
export async function readVersions(pool: Pool): Promise<DistroVersions> {
  const bwrap = await pool.ask(findProgram('bwrap'))
  return {
    kernel: (await pool.ask(kernelRelease)).trim(),
    release: /^PRETTY_NAME="?([^"\n]+)/m.exec(await pool.ask(osRelease))?.[1],
    bash: `bash ${await pool.ask(bashVersion)}`,
    bubblewrap: bwrap === '' ? undefined : await pool.ask(versionOf(bwrap)),
    coreutils: await coreutilsFlavour(pool),
  }
}
