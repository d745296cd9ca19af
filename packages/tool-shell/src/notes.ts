import type { ShellRunResult } from '@deepseek-ai/dsh-shell'

export interface Wording {
  denialMarker(this: void, mode: 'read-only' | 'workspace-write'): string
  wslToolName(this: void): string | undefined
}

/** The Windows sandbox starts by editing the workspace's ACL, and a distro's share has none. */
const NO_ACL_ON_SHARE = /GetNamedSecurityInfoW failed \(Win32 \d+\): [\\/]{2}wsl(\.localhost|\$)[\\/]/i

/**
 * Joins the messages of an error and its causes. 0.2.x puts the Windows error in `cause`, or in an AggregateError
 * there.
 */
export function withCauses(error: unknown): string {
  const { message = '', cause, errors = [] } = error as Partial<AggregateError>
  return [message, ...[cause, ...errors].filter(Boolean).map(withCauses)].join('\n')
}

/** Explains `failure` if it is the sandbox's refusal of a workspace in a distro. */
export function distroWorkspaceHint(failure: string, { wslToolName }: Wording): string | undefined {
  if (!NO_ACL_ON_SHARE.test(failure)) return undefined
  const wslTool = wslToolName()
  const remedy =
    wslTool === undefined
      ? 'Ask the user to install @dsh-wsl/tool-wsl, or to open a workspace on a Windows drive'
      : `Use the \`${wslTool}\` tool`
  return `[hint: the Windows sandbox cannot grant writes to a workspace inside a WSL distro, so no Windows shell can start here in workspace-write mode. ${remedy}]`
}

/** Notes on what the sandbox blocked. None suggests escalating, since this tool cannot. */
export function sandboxNotes({ sandbox, exitCode, stdout, stderr }: ShellRunResult, wording: Wording): string[] {
  const { denialMarker, wslToolName } = wording
  if (sandbox === undefined || sandbox.mode === 'danger-full-access') return []
  const notes = sandbox.denied ? [denialMarker(sandbox.mode)] : []
  if (exitCode !== 0 && (stdout.text + stderr.text).includes('SEC_E_NO_CREDENTIALS')) {
    const wslTool = wslToolName()
    const throughLinux = wslTool === undefined ? '' : `, or the \`${wslTool}\` tool`
    notes.unshift(
      `[hint: the Windows sandbox blocks Schannel, so this program cannot use HTTPS. Use an OpenSSL back end, as in \`git -c http.sslBackend=openssl\`${throughLinux}]`,
    )
  }
  const hint = exitCode === 0 ? undefined : distroWorkspaceHint(stderr.text, wording)
  return hint === undefined ? notes : [hint, ...notes]
}
