import type { Inventory } from '@dsh-wsl/host'

const code = (name: string): string => `\`${name}\``

/** Names only what is loaded, and nothing where that is no way into Linux. */
export function guidanceText(inventory: Inventory, workspace: string): string {
  const { wslTool, shellTool, terminalTypes = [], distros = [] } = inventory
  if (wslTool === undefined && terminalTypes.length === 0) return ''
  const [usual, ...others] = distros
  return [
    'Linux is available through WSL, for bash, Linux toolchains and projects that live there. Never start wsl.exe from PowerShell.',
    usual && `Distros: ${[`${usual} (default)`, ...others].join(', ')}.`,
    wslTool && `Run commands with the ${code(wslTool)} tool.`,
    terminalTypes.length > 0 &&
      `For a lasting shell or an interactive program, use \`terminal_open\` with the type ${terminalTypes.map(code).join(', ')}.`,
    shellTool && `The ${code(shellTool)} tool runs on the Windows side.`,
    'Inside Linux, C:\\x is usually /mnt/c/x; your file tools reach /x as \\\\wsl.localhost\\<distro>\\x. Directory arguments take either form.',
    /^[a-z]:/i.test(workspace) &&
      'This workspace is on a Windows drive, which is slow from Linux and sends no file-watch events: make watchers poll.',
    'Your sandbox mode holds inside Linux too. Under it /tmp is your own, and Windows programs do not start.',
    'If a call is refused, explain to the user what you need, and do not go round it through PowerShell.',
  ]
    .filter(Boolean)
    .join('\n')
}
