import type { InferArgs } from '@deepseek-ai/dsh-tools'
import { MAX_COMMAND_BYTES, MAX_STDIN_BYTES } from '@dsh-wsl/core'
import { checkCommandArguments } from '@dsh-wsl/host/arguments'

export const PARAMETERS = {
  command: { type: 'string', required: true, description: 'A bash script. It runs exactly as written.' },
  description: { type: 'string', description: 'What the command does, in a few words, for the user.' },
  workdir: {
    type: 'string',
    description: 'Where to start: a Linux, ~, Windows, UNC or relative path. Default: the current directory.',
  },
  timeoutMs: { type: 'number', description: 'A deadline, in milliseconds.' },
  stdin: { type: 'string', description: 'Text for standard input, which is otherwise empty.' },
  distro: { type: 'string', description: 'A WSL distro other than the default one.' },
  run_in_background: {
    type: 'boolean',
    description: 'Start it as a job with no timeout and return its id at once, for job_output and job_kill.',
  },
  user: {
    type: 'string',
    description: 'Another Linux user, such as root to install a package. The user is asked, and it runs unconfined.',
  },
  allow: {
    type: 'array',
    items: { type: 'string' },
    description:
      'Lasting narrow access: git, ssh-agent, gpg-agent, docker, or a folder or socket path. The user is asked once.',
  },
  sandbox_permissions: {
    type: 'string',
    enum: ['workspace-write', 'danger-full-access'],
    description: 'A wider mode for this one call, after the sandbox denied it. The user is asked.',
  },
  justification: { type: 'string', description: 'One sentence for the user on why the call needs more access.' },
} as const

export type Arguments = InferArgs<typeof PARAMETERS>

const MAX_ALLOW_ENTRIES = 8

function checkSize(name: string, text: string, limit: number): void {
  const size = Buffer.byteLength(text)
  if (size > limit) {
    throw new Error(`${name} has ${size} bytes, above the limit of ${limit}. Write it to a file and use that instead.`)
  }
}

export function checkArguments(args: Arguments): void {
  checkSize('command', args.command, MAX_COMMAND_BYTES)
  checkSize('stdin', args.stdin ?? '', MAX_STDIN_BYTES)
  checkCommandArguments(args, PARAMETERS)
  if ((args.allow?.length ?? 0) > MAX_ALLOW_ENTRIES) {
    throw new Error(
      `allow has more than ${MAX_ALLOW_ENTRIES} entries, too many for the user to check. Give a folder that holds them.`,
    )
  }
  // bash would often succeed with such a script, and make files whose names end in CR.
  if (args.command.includes('\r\n') && !/(?<!\r)\n/.test(args.command)) {
    throw new Error('command has CRLF line ends, and bash would read each CR as text. Send it with LF line ends.')
  }
}
