import { type Distro, distroOf, parseAbsolute, sameName } from '@dsh-wsl/core'

type Variables = Readonly<Record<string, string>>

const WINDOWS_PATH = /^([a-z]:[\\/]|\\\\[^\\/]+[\\/][^\\/])/i

async function inLinux(value: string, { name, paths }: Distro, signal: AbortSignal): Promise<string | undefined> {
  const location = WINDOWS_PATH.test(value) ? parseAbsolute(value) : undefined
  if (location === undefined) return value
  return sameName(distroOf(location) ?? name, name) ? paths.find(location, signal) : undefined
}

/** The host's `DSH_*` variables, with Windows paths as the distro spells them. One that it cannot reach is left out. */
export async function translateVariables(given: Variables, distro: Distro, signal: AbortSignal): Promise<Variables> {
  const translated: Record<string, string> = {}
  for (const [key, value] of Object.entries(given)) {
    // A failure drops only this variable, since the command may not need it.
    const linuxValue = await inLinux(value, distro, signal).catch(() => undefined)
    if (linuxValue !== undefined) translated[key] = linuxValue
  }
  return translated
}
