import type { Pool } from './worker/pool.ts'

export type Program = 'script'

interface Family {
  /** Matches `ID` or `ID_LIKE` of /etc/os-release. */
  ids: RegExp
  install: string
  packages: Record<Program, string>
}

const FAMILIES: readonly Family[] = [
  { ids: /\b(debian|ubuntu)\b/, install: 'apt-get update && apt-get install -y', packages: { script: 'bsdutils' } },
  { ids: /\bfedora\b/, install: 'dnf install -y', packages: { script: 'util-linux-script' } },
  { ids: /\barch\b/, install: 'pacman -S --noconfirm', packages: { script: 'util-linux' } },
  { ids: /suse\b/, install: 'zypper install -y', packages: { script: 'util-linux' } },
  { ids: /\balpine\b/, install: 'apk add', packages: { script: 'util-linux-misc' } },
]

/** This distro's own command for installing a program. */
export async function installCommand(pool: Pool, program: Program): Promise<string> {
  const { output } = await pool.ask('cat /etc/os-release')
  const ids = output.match(/^ID(_LIKE)?=.*/gm)?.join(' ') ?? ''
  const family = FAMILIES.find((candidate) => candidate.ids.test(ids))
  return family ? `${family.install} ${family.packages[program]}` : `<the distro's package manager> install ${program}`
}
