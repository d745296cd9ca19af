import { type Bilingual, verbatim } from '../common/bilingual.ts'
import { osRelease } from '../protocol/distro-questions.ts'
import type { Pool } from './pool.ts'

export type Program = 'script' | 'bubblewrap'

/** `ids` matches `ID` or `ID_LIKE` of /etc/os-release; `script` is the package that has that program. */
const FAMILIES: readonly { ids: RegExp; install: string; script: string }[] = [
  { ids: /\b(debian|ubuntu)\b/, install: 'apt-get update && apt-get install -y', script: 'bsdutils' },
  { ids: /\b(rhel|centos)\b/, install: 'dnf install -y', script: 'util-linux' },
  { ids: /\bfedora\b/, install: 'dnf install -y', script: 'util-linux-script' },
  { ids: /\barch\b/, install: 'pacman -S --noconfirm', script: 'util-linux' },
  { ids: /suse\b/, install: 'zypper install -y', script: 'util-linux' },
  { ids: /\balpine\b/, install: 'apk add', script: 'util-linux-misc' },
]

/** This distro's own command for installing a program. */
export async function installCommand(pool: Pool, program: Program): Promise<Bilingual> {
  const ids = (await pool.ask(osRelease)).match(/^ID(_LIKE)?=.*/gm)?.join(' ') ?? ''
  const family = FAMILIES.find((candidate) => candidate.ids.test(ids))
  return family
    ? verbatim(`${family.install} ${program === 'script' ? family.script : program}`)
    : { en: `<the distro's package manager> install ${program}`, zh: `<发行版的包管理器> install ${program}` }
}
