// This also runs as a dynamic plugin, so nothing that it uses may import Node or a host package.
import type { Context } from '@deepseek-ai/cordis'
import type { DefineToolOptions } from '@deepseek-ai/dsh-tools'
import { unwrap } from '@dsh-wsl/core'
import { checkCommandArguments } from '@dsh-wsl/host/arguments'
import { currentDirectory, runInHostShell } from '@dsh-wsl/host/compat'
import { policyOf } from '@dsh-wsl/host/policy'
import { resultText } from '@dsh-wsl/host/result-text'
import { distroWorkspaceHint, sandboxNotes, withCauses, type Wording } from './notes.ts'

export const name = 'dsh-wsl-shell'
export const inject: string[] = ['tools', 'shell', 'sandboxPolicy']

export interface Surroundings extends Wording {
  toolName: string
  abortedError(this: void): Error
}

const PARAMETERS = {
  command: { type: 'string', required: true, description: 'The command line.' },
  workdir: { type: 'string', description: 'Where to start. Default: the current directory.' },
  timeoutMs: { type: 'number', description: 'How long the command may run, in milliseconds. The host caps it.' },
} as const

const RESULT = {
  type: 'object',
  additionalProperties: false,
  properties: {
    ok: { type: 'boolean', required: true },
    exitCode: { required: true, oneOf: [{ type: 'integer' }, { type: 'null' }] },
    signal: { required: true, oneOf: [{ type: 'string' }, { type: 'null' }] },
    timedOut: { type: 'boolean', required: true },
    timeoutMs: { type: 'number', required: true },
    stdout: { type: 'string', required: true },
    stderr: { type: 'string', required: true },
    text: { type: 'string', required: true },
  },
} as const

function directoryFor(typed: string | undefined, current: string): string {
  const path = unwrap(typed ?? '')
  return path === '' ? current : /^([a-z]:|[\\/])/i.test(path) ? path : `${current}/${path}`
}

export function shellTool(
  ctx: Context,
  surroundings: Surroundings,
): DefineToolOptions<typeof PARAMETERS, typeof RESULT> {
  const { toolName, abortedError } = surroundings
  return {
    name: toolName,
    description:
      "Run a command in a fresh shell on the host's side (PowerShell on Windows, otherwise bash), under the session's sandbox, and return its output. A failure ends with `[exit code: N]`.",
    parameters: PARAMETERS,
    output: { schema: RESULT, render: (_args, { text }) => [{ type: 'text', text }] },
    async execute(args, exec) {
      checkCommandArguments(args, PARAMETERS)
      // Unless they are passed, the shell service uses the deployment's policy and directory, not this agent's.
      const sandboxPolicy = policyOf(ctx, exec.agent)
      const workdir = directoryFor(args.workdir, await currentDirectory(ctx, exec.agent, sandboxPolicy, exec.signal))
      const dshEnv = ctx.get('shellEnv')?.collect(exec)
      const request = { ...args, workdir, sandboxPolicy, dshEnv, signal: exec.signal }
      const result = await runInHostShell(ctx, request).catch((error: NodeJS.ErrnoException) => {
        const hint = distroWorkspaceHint(withCauses(error), surroundings)
        if (hint !== undefined) throw new Error(`${error.message}\n${hint}`)
        // Node blames the program when it is the directory that is missing.
        if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error
        throw new Error(`Could not start the shell in ${workdir} (${error.message}). Check that this folder exists.`)
      })
      if (result.aborted) throw abortedError()
      const { exitCode, signal, timedOut, timeoutMs, stdout, stderr } = result
      const text = resultText(result, sandboxNotes(result, surroundings))
      const ok = exitCode === 0 && !timedOut
      return { ok, exitCode, signal, timedOut, timeoutMs, stdout: stdout.text, stderr: stderr.text, text }
    },
  }
}
