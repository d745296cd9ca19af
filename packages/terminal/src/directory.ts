import type { Context } from '@deepseek-ai/cordis'
import { beforeWindowsResolved, type Distro, type Target, windowsPath } from '@dsh-wsl/core'
import { resolvesTerminalCwd } from '@dsh-wsl/host'

/** The Linux directory for a `cwd` that the host may already have resolved as if it were a Windows path. */
export async function startingDirectory(
  ctx: Context,
  { name, paths }: Distro,
  { current, directory }: Target,
  signal?: AbortSignal,
): Promise<string> {
  const original = beforeWindowsResolved(directory, current)
  if (original === undefined || !(await paths.isDirectory(original, signal))) return paths.toLinux(directory, signal)
  if (!(await paths.isDirectory(directory, signal))) return paths.toLinux(original, signal)

  const asGiven = await paths.toLinux(directory, signal)
  if (!resolvesTerminalCwd(ctx) || directory.kind !== 'windows') return asGiven
  const inLinux = await paths.toLinux(original, signal)
  const unc = windowsPath({ root: `\\\\wsl.localhost\\${name}`, path: inLinux })
  throw new Error(
    `cwd may mean ${windowsPath(directory)} or Linux's ${inLinux}, and both exist. Write ${asGiven} for the first, or ${unc} for the second.`,
  )
}
