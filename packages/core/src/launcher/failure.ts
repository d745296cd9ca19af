import type { Bilingual } from '../common/bilingual.ts'
import { type Remedy, RESTART_WSL, WslError } from '../common/problem.ts'

const byUser = (action: Bilingual): Remedy => ({ by: 'user', action })

export const NO_DISTRO: Bilingual = { en: 'WSL has no distro', zh: 'WSL 中没有发行版' }
export const INSTALL_WSL: Remedy = byUser({
  en: 'run `wsl --install` in an administrator PowerShell, then restart Windows',
  zh: '在管理员 PowerShell 中运行 `wsl --install`，然后重启 Windows',
})
export const INSTALL_DISTRO: Remedy = byUser({
  en: 'install a distro, for example with `wsl --install -d Ubuntu`',
  zh: '安装一个发行版，例如运行 `wsl --install -d Ubuntu`',
})

/** By error code, which wsl.exe never translates. The first match wins. */
const KNOWN_FAILURES: readonly { code: RegExp; cause: Bilingual; remedy: Remedy }[] = [
  { code: /WSL_E_DEFAULT_DISTRO_NOT_FOUND$/, cause: NO_DISTRO, remedy: INSTALL_DISTRO },
  {
    code: /WSL_E_DISTRO_NOT_FOUND$/,
    cause: { en: 'The distro is no longer installed', zh: '该发行版已被卸载' },
    remedy: { by: 'agent', action: { en: 'use one that `wsl --list` shows', zh: '使用 `wsl --list` 列出的发行版' } },
  },
  {
    code: /WSL_E_USER_NOT_FOUND$/,
    cause: { en: 'The distro has no such user', zh: '发行版中没有这个用户' },
    remedy: {
      by: 'agent',
      action: { en: 'correct `user`, or leave it out for the default user', zh: '更正 `user`，或去掉它以使用默认用户' },
    },
  },
  {
    code: /WSL_E_WSL_OPTIONAL_COMPONENT_REQUIRED$/,
    cause: { en: 'A Windows feature is off', zh: '所需的 Windows 功能未启用' },
    remedy: byUser({
      en: 'run `wsl --install --no-distribution`, then restart Windows',
      zh: '运行 `wsl --install --no-distribution`，然后重启 Windows',
    }),
  },
  {
    code: /(HCS_E_HYPERV_NOT_INSTALLED|HCS_E_SERVICE_NOT_AVAILABLE|0x80370102)$/,
    cause: { en: 'Virtualization is off', zh: '虚拟化未启用' },
    remedy: byUser({
      en: 'enable it in the firmware, run `wsl --install --no-distribution` and restart',
      zh: '在固件设置中启用虚拟化，运行 `wsl --install --no-distribution`，然后重启',
    }),
  },
  {
    code: /E_ACCESSDENIED$/,
    cause: { en: 'Windows denied access to the WSL service', zh: 'Windows 拒绝了对 WSL 服务的访问' },
    remedy: byUser({
      en: 'start DSH under a normal account, outside any sandbox',
      zh: '用普通账户启动 DSH，且不要在沙箱中启动',
    }),
  },
  {
    code: /MountDisk.*(ERROR_FILE_NOT_FOUND|ERROR_PATH_NOT_FOUND|ERROR_SHARING_VIOLATION)$/,
    cause: { en: "The distro's virtual disk was moved or is held open", zh: '发行版的虚拟磁盘已被移动或正被占用' },
    remedy: byUser({ en: 'put it back, or close the program that holds it', zh: '将它移回原处，或关闭占用它的程序' }),
  },
  {
    code: /WSL_E_DISK_CORRUPTED$/,
    cause: {
      en: "The distro's virtual disk is damaged, and unregistering the distro would erase it",
      zh: '发行版的虚拟磁盘已损坏，而注销发行版会删除该磁盘',
    },
    remedy: byUser({ en: 'back it up and repair it', zh: '先备份再修复' }),
  },
  {
    code: /(ERROR_SERVICE_DISABLED|0x80070422|REGDB_E_CLASSNOTREG)$/,
    cause: { en: 'The WSL service is off or broken', zh: 'WSL 服务已禁用或已损坏' },
    remedy: byUser({ en: 'enable WslService and run `wsl --update`', zh: '启用 WslService 并运行 `wsl --update`' }),
  },
]

const MAX_QUOTED = 1000

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim()
}

/** Explains a wsl.exe that ended before the worker answered, from its own text and Linux's. */
export function launchFailure(action: Bilingual, windowsText: string, linuxText = ''): WslError {
  if (/execvpe\(?\W*\/bin\/bash/.test(linuxText)) {
    return new WslError({ en: `${action.en}: it has no /bin/bash`, zh: `${action.zh}：其中没有 /bin/bash` }, [
      byUser({
        en: 'install bash there (on Alpine, `apk add bash coreutils util-linux`), or choose another distro',
        zh: '在其中安装 bash（Alpine 上运行 `apk add bash coreutils util-linux`），或改用其他发行版',
      }),
      {
        by: 'user',
        when: { en: 'if it is NixOS, which is not supported', zh: '如果它是不受支持的 NixOS' },
        action: { en: 'choose another distro', zh: '改用其他发行版' },
      },
    ])
  }
  const code = /Wsl(\/\w+)+/.exec(windowsText)?.[0] ?? ''
  const known = KNOWN_FAILURES.find((failure) => failure.code.test(code))
  const said = (oneLine(windowsText) || oneLine(linuxText.replace(/^wsl: .*$/gm, ''))).slice(-MAX_QUOTED)
  const cause = said
    ? { en: `${action.en}: wsl.exe said "${said}"`, zh: `${action.zh}：wsl.exe 提示“${said}”` }
    : { en: `${action.en}: wsl.exe exited with no message`, zh: `${action.zh}：wsl.exe 没有任何输出就退出了` }
  return known
    ? new WslError({ en: `${cause.en}. ${known.cause.en}`, zh: `${cause.zh}。${known.cause.zh}` }, [known.remedy])
    : new WslError(cause, RESTART_WSL)
}

/** Launches wait while a new distro's first-run window asks for a user name. */
export function launchTimeout(action: Bilingual, waitedMs: number): WslError {
  return new WslError(
    {
      en: `${action.en}: WSL did not answer in ${waitedMs / 1000} s`,
      zh: `${action.zh}：WSL 在 ${waitedMs / 1000} 秒内没有响应`,
    },
    [
      {
        by: 'user',
        when: { en: "if the distro's first-run window is open", zh: '如果发行版的首次运行窗口还开着' },
        action: { en: 'finish the set-up there', zh: '先在那里完成设置' },
      },
      ...RESTART_WSL,
    ],
  )
}

export function spawnFailure(path: string, cause: NodeJS.ErrnoException): WslError {
  if (cause.code === 'ENOENT') {
    const setPath: Remedy = {
      by: 'user',
      when: { en: 'if wsl.exe is elsewhere', zh: '如果 wsl.exe 在其他位置' },
      action: { en: 'set `wslPath`', zh: '设置 `wslPath`' },
    }
    return new WslError(
      { en: `WSL is not installed: there is no ${path}`, zh: `WSL 未安装：找不到 ${path}` },
      [INSTALL_WSL, setPath],
      { cause },
    )
  }
  const remedy = byUser({ en: 'check that it runs, or correct `wslPath`', zh: '确认它能够运行，或更正 `wslPath`' })
  return new WslError(
    { en: `Could not start ${path}: ${cause.message}`, zh: `无法启动 ${path}：${cause.message}` },
    [remedy],
    { cause },
  )
}
