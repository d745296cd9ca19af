// What wsl.exe says. Callers must not depend on the prose, which is why there are two languages.

const en = {
  errorCode: 'Error code: ',
  distroNotFound: 'There is no distribution with the supplied name.',
  noDistro: "Windows Subsystem for Linux has no installed distributions.\nUse 'wsl.exe --install <Distro>' to install.",
  userNotFound: 'User not found.',
  ttyLimit: 'Too many consoles are attached.',
  invalidParameter: 'The parameter is incorrect. ',
  fileNotFound: 'The system cannot find the file specified. ',
  pathNotFound: 'The system cannot find the path specified. ',
  accessDenied: 'Access is denied. ',
  unexpected: 'Catastrophic failure ',
  invalidArgument:
    "Invalid command line argument: {}\nPlease use 'wsl.exe --help' to get a list of supported arguments.",
  missingValue:
    "Command line argument {} requires a value.\nPlease use 'wsl.exe --help' to get a list of supported arguments.",
  usage: 'Usage: wsl.exe [Argument] [Options...] [CommandLine]',
  listHeader: 'Windows Subsystem for Linux Distributions:',
  listDefault: '{} (Default)',
  defaultDistro: 'Default Distribution: {}',
  defaultVersion: 'Default Version: 2',
  version: 'WSL version: 2.6.1.0\nKernel version: 6.6.87.2-1',
  proxy:
    'A localhost proxy configuration was detected but not mirrored into WSL. ' +
    'WSL in NAT mode does not support localhost proxies.',
  untranslatable: "Failed to translate '{}'",
  notInstalled: "The Windows Subsystem for Linux is not installed. You can install by running 'wsl.exe --install'.",
  installPrompt: 'Press any key to install Windows Subsystem for Linux.\nThis prompt will time out in 60 seconds.',
}

export type Message = keyof typeof en

const zh: Record<Message, string> = {
  errorCode: '错误代码: ',
  distroNotFound: '不存在具有所提供名称的分发。',
  noDistro: "适用于 Linux 的 Windows 子系统没有已安装的分发。\n使用 'wsl.exe --install <Distro>' 进行安装。",
  userNotFound: '找不到用户。',
  ttyLimit: '附加的控制台过多。',
  invalidParameter: '参数错误。 ',
  fileNotFound: '系统找不到指定的文件。 ',
  pathNotFound: '系统找不到指定的路径。 ',
  accessDenied: '拒绝访问。 ',
  unexpected: '灾难性故障 ',
  invalidArgument: "无效的命令行参数： {}\n请使用“wsl.exe --help' 获取受支持的参数列表。",
  missingValue: "命令行参数 {} 需要一个值。\n请使用“wsl.exe --help' 获取受支持的参数列表。",
  usage: '用法: wsl.exe [Argument] [Options...] [CommandLine]',
  listHeader: '适用于 Linux 的 Windows 子系统分发:',
  listDefault: '{} (默认值)',
  defaultDistro: '默认分发: {}',
  defaultVersion: '默认版本: 2',
  version: 'WSL 版本: 2.6.1.0\n内核版本: 6.6.87.2-1',
  proxy: '检测到 localhost 代理配置，但未镜像到 WSL。NAT 模式下的 WSL 不支持 localhost 代理。',
  untranslatable: '翻译“{}”失败',
  notInstalled: '未安装适用于 Linux 的 Windows 子系统。可通过运行 “wsl.exe --install” 进行安装。',
  installPrompt: '按任意键安装适用于 Linux 的 Windows 子系统。\n此提示将在 60 秒后超时。',
}

export const messages = { en, zh }

/** A failure of wsl.exe itself, which it reports on stdout before it exits with -1. */
export class WslError extends Error {
  readonly key: Message
  readonly code: string | undefined
  readonly value: string | undefined

  constructor(key: Message, { code, value }: { code?: string; value?: string } = {}) {
    super(key)
    this.key = key
    this.code = code
    this.value = value
  }
}
