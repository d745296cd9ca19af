import { type Bilingual, verbatim } from '../common/bilingual.ts'
import { WslError } from '../common/problem.ts'
import { osRelease } from '../protocol/distro-questions.ts'
import type { Question } from '../protocol/requests.ts'

/** Each but `script` has the same name as its package in every distro. */
export type Program = 'script' | 'bubblewrap' | 'bash' | 'coreutils' | 'findutils' | 'util-linux'

interface Asker {
  ask<T>(question: Question<T>): Promise<T>
}

/** `ids` matches `ID` or `ID_LIKE` of /etc/os-release; `script` is the package that has that program. */
const FAMILIES: readonly { ids: RegExp; install: string; script: string }[] = [
  { ids: /\b(debian|ubuntu)\b/, install: 'apt-get update && apt-get install -y', script: 'bsdutils' },
  { ids: /\b(rhel|centos)\b/, install: 'dnf install -y', script: 'util-linux' },
  { ids: /\bfedora\b/, install: 'dnf install -y', script: 'util-linux-script' },
  { ids: /\barch\b/, install: 'pacman -S --noconfirm', script: 'util-linux' },
  { ids: /suse\b/, install: 'zypper install -y', script: 'util-linux' },
  { ids: /\balpine\b/, install: 'apk add', script: 'util-linux-misc' },
]

async function distroIds(distro: Asker): Promise<string> {
  return (await distro.ask(osRelease)).match(/^ID(_LIKE)?=.*/gm)?.join(' ') ?? ''
}

/** This distro's own command for installing programs. */
export async function installCommand(distro: Asker, ...programs: Program[]): Promise<Bilingual> {
  const ids = await distroIds(distro)
  const family = FAMILIES.find((candidate) => candidate.ids.test(ids))
  const names = programs.map((program) => (program === 'script' && family ? family.script : program)).join(' ')
  return family
    ? verbatim(`${family.install} ${names}`)
    : { en: `<the distro's package manager> install ${names}`, zh: `<发行版的包管理器> install ${names}` }
}

/** Explains a distro that lacks programs without which no command can run. */
export async function missingProgramsError(name: string, distro: Asker, missing: string): Promise<WslError> {
  const ids = await distroIds(distro)
  if (/\bnixos\b/.test(ids)) {
    return new WslError(
      {
        en: `${name} runs NixOS, which is not supported because it keeps its programs outside /usr/bin`,
        zh: `${name} 运行的是 NixOS，它的程序不在 /usr/bin 中，因此不受支持`,
      },
      [{ by: 'user', action: { en: 'choose another distro', zh: '改用其他发行版' } }],
    )
  }
  const install = await installCommand(distro, 'bash', 'coreutils', 'findutils', 'util-linux')
  const busybox = /\balpine\b/.test(ids)
    ? { en: ". BusyBox's versions are not enough", zh: '。BusyBox 提供的版本不够用' }
    : verbatim('')
  return new WslError({ en: `${name} lacks ${missing}${busybox.en}`, zh: `${name} 缺少 ${missing}${busybox.zh}` }, [
    {
      by: 'user',
      action: { en: `run \`${install.en}\` there as root`, zh: `在其中以 root 身份运行 \`${install.zh}\`` },
    },
  ])
}
