import { literal } from '@dsh-wsl/host'

export interface ApprovalFacts {
  distro: string
  user: string
  directory: string
  stdin: string | undefined
}

const MAX_SHOWN_STDIN_BYTES = 8 * 1024

/** The host's prompt shows the command and this, so everything else that decides what runs has to be here. */
export function approvalReason({ distro, user, directory, stdin }: ApprovalFacts): string {
  if (stdin && Buffer.byteLength(stdin) > MAX_SHOWN_STDIN_BYTES) {
    throw new Error(
      `This call needs approval, and its stdin is too long to show to the user (over ${MAX_SHOWN_STDIN_BYTES} bytes). Write the text to a file in the workspace and read that in the command.`,
    )
  }
  return [
    `Run this command in the WSL distro ${distro} as ${user}, in ${literal(directory)}.`,
    'It is unconfined: it can change anything in Linux and in Windows that this user can.',
    ...(stdin ? [`Its stdin is ${literal(stdin)}`] : []),
  ].join(' ')
}
