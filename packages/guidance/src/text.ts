import type { Inventory } from '@dsh-wsl/host'

/** Names only what is loaded, and nothing where that is no way into Linux. */
export function guidanceText({ tool }: Inventory): string {
  if (tool === undefined) return ''
  return [
    `Linux is available through WSL. Use the \`${tool.name}\` tool for bash, Linux toolchains and projects that live in WSL; never start wsl.exe from PowerShell.`,
    'Inside Linux, C:\\x is usually /mnt/c/x; your file tools reach /x as \\\\wsl.localhost\\<distro>\\x. Directory arguments take either form.',
    'If a call is refused, explain to the user what you need, and do not go round it through PowerShell.',
  ].join('\n')
}
