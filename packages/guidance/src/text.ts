import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import { distroOf, parseHostPath } from '@dsh-wsl/core'
import type { Inventory } from '@dsh-wsl/host'

type Line = string | false | undefined

const code = (name: string): string => `\`${name}\``

const servesFiles = ({ fileTools }: Inventory): boolean => fileTools !== undefined && fileTools.problem === undefined

/** Only in this mode does the host's sandbox edit the workspace's ACL, which a distro's share does not have. */
function blocksWindowsShell({ mode, workspaceRoot }: SandboxExecutionPolicy): boolean {
  return mode === 'workspace-write' && distroOf(parseHostPath(workspaceRoot)) !== undefined
}

function withCommands(inventory: Inventory, policy: SandboxExecutionPolicy): Line[] {
  const { wslTool, shellTool, terminalTypes = [], distros = [] } = inventory
  const [usual, ...others] = distros
  const wayIn = wslTool === undefined ? 'a WSL terminal' : `the ${code(wslTool)} tool`
  return [
    'Linux is available through WSL, for bash, Linux toolchains and projects that live there. Never start wsl.exe from PowerShell.',
    usual && `Distros: ${[`${usual} (default)`, ...others].join(', ')}.`,
    wslTool && `Run commands with the ${code(wslTool)} tool.`,
    terminalTypes.length > 0 &&
      `For a lasting shell or an interactive program, use \`terminal_open\` with the type ${terminalTypes.map(code).join(', ')}.`,
    shellTool && `The ${code(shellTool)} tool runs on the Windows side.`,
    blocksWindowsShell(policy) &&
      `This workspace is in a distro, where the Windows shell tools cannot start in this sandbox mode: use ${wayIn}.`,
    'In Linux, C:\\x is usually /mnt/c/x. Directory arguments take both.',
    servesFiles(inventory)
      ? "Your file tools take Linux paths too: /x, ~/x, /mnt/c/x and the sandbox's /tmp. Prefer them to commands."
      : `Your file tools can read /x as \\\\wsl.localhost\\<distro>\\x, but files in a distro must be changed through ${wayIn}.`,
    /^[a-z]:/i.test(policy.workspaceRoot) &&
      'This workspace is on a Windows drive, which is slow from Linux and sends no file-watch events: make watchers poll.',
    'Your sandbox mode applies in Linux too. Under it /tmp is private, and Windows programs do not start.',
    'If a call is refused, explain to the user what you need, and do not bypass it through PowerShell.',
  ]
}

function withFilesOnly(policy: SandboxExecutionPolicy): Line[] {
  return [
    'Your file tools take Linux paths too, through WSL: /x, ~/x and /mnt/c/x. Prefer them for reading, editing and searching.',
    blocksWindowsShell(policy) &&
      'This workspace is in a distro, where the Windows shell tools cannot start in this sandbox mode.',
  ]
}

/** Mentions only the plugins that are loaded. Empty if none of them gives access to Linux. */
export function guidanceText(inventory: Inventory, policy: SandboxExecutionPolicy): string {
  const runsCommands = inventory.wslTool !== undefined || (inventory.terminalTypes ?? []).length > 0
  if (!runsCommands && !servesFiles(inventory)) return ''
  return (runsCommands ? withCommands(inventory, policy) : withFilesOnly(policy)).filter(Boolean).join('\n')
}
