import type { Inventory } from '@dsh-wsl/host'

/** Names only what is loaded, and nothing where that is no way into Linux. */
export function guidanceText({ tool, shellTool, terminalTypes = [] }: Inventory): string {
  if (tool === undefined && terminalTypes.length === 0) return ''
  const types = terminalTypes.map((type) => `\`${type}\``).join(' or ')
  return [
    'Linux is available through WSL, for bash, Linux toolchains and projects that live there. Never start wsl.exe from PowerShell.',
    tool && `Run commands with the \`${tool.name}\` tool.`,
    types && `For a lasting shell or an interactive program, use \`terminal_open\` with the type ${types}.`,
    shellTool && `The \`${shellTool}\` tool runs on the Windows side.`,
    'Inside Linux, C:\\x is usually /mnt/c/x; your file tools reach /x as \\\\wsl.localhost\\<distro>\\x. Directory arguments take either form.',
    'Your sandbox mode holds inside Linux too, where /tmp is your own and Windows programs do not start.',
    'If a call is refused, explain to the user what you need, and do not go round it through PowerShell.',
  ]
    .filter(Boolean)
    .join('\n')
}
