import { stripVTControlCharacters } from 'node:util'
import { abortable, EXPIRED, within } from '../common/deadline.ts'
import { WslError } from '../common/problem.ts'
import type { UserProcess } from '../environment/runner.ts'
import { findProgram } from '../protocol/distro-questions.ts'
import { ANSWER_MS } from '../protocol/requests.ts'
import type { Command } from '../protocol/shell.ts'
import { findShell } from '../protocol/terminal-questions.ts'
import { installCommand } from '../worker/packages.ts'
import type { Pool } from '../worker/pool.ts'
import { consume } from '../worker/streams.ts'
import { TerminalOutput } from './output.ts'
import { shellCommand, type ShellOptions } from './shell-command.ts'
import { Terminal } from './terminal.ts'

export interface TerminalRequest extends ShellOptions {
  directory: string
  signal?: AbortSignal | undefined
  /** Starts a command with the access that the terminal is to have. */
  spawn(this: void, command: Command): Promise<UserProcess>
  /** A line to show before the first prompt. It is asked for once the shell's access is settled. */
  openingNote?(this: void): string | undefined
}

/** The program that allocates the PTY. */
export async function requireScript(pool: Pool, signal?: AbortSignal): Promise<string> {
  const script = await pool.ask(findProgram('script'), signal)
  if (script !== '') return script
  const install = await installCommand(pool, 'script')
  throw new WslError(
    {
      en: `A terminal needs the program \`script\`, which ${pool.distro} lacks`,
      zh: `终端需要 \`script\` 程序，但 ${pool.distro} 中没有`,
    },
    [
      {
        by: 'agent',
        action: { en: `install it as root with \`${install.en}\``, zh: `以 root 身份运行 \`${install.zh}\` 来安装` },
      },
    ],
  )
}

/** Opens a terminal on a worker that serves nothing else until the terminal ends. */
export async function openTerminal(pool: Pool, request: TerminalRequest): Promise<Terminal> {
  const { directory, signal, spawn } = request
  const { architecture } = await pool.identity(signal)
  const script = shellCommand(await requireScript(pool, signal), request)
  const process = await spawn({ script, directory, hasStdin: true, isInteractive: true })
  const screen = new TerminalOutput()
  const note = request.openingNote?.()
  if (note !== undefined) screen.push(Buffer.from(`${note}\n`))
  if (process.environmentFailure !== undefined) {
    screen.push(
      Buffer.from(`[note: ${process.environmentFailure.en}, so this shell has only WSL's base environment]\n`),
    )
  }
  for (const stream of [process.stdout, process.stderr]) consume(stream, (bytes) => screen.push(bytes))
  try {
    const outcome = await abortable(signal, within(ANSWER_MS, Promise.race([screen.prompted, process.exited])))
    const pid = outcome === undefined ? await process.ask(findShell(architecture)) : undefined
    if (pid) {
      // Only now, since the worker that takes this one's place would compete for the processor.
      process.detach()
      return new Terminal(process, screen, pid)
    }
    const said = stripVTControlCharacters(Buffer.from(screen.recent, 'latin1').toString()).trim()
    throw new WslError(
      {
        en: `The terminal's shell in ${pool.distro} ${outcome === EXPIRED ? 'gave no prompt' : 'ended as it started'}${said && `: ${said}`}`,
        zh: `${pool.distro} 中终端的 shell ${outcome === EXPIRED ? '没有给出提示符' : '刚启动就退出了'}${said && `：${said}`}`,
      },
      [
        {
          by: 'agent',
          action: {
            en: 'check that `script -qc true /dev/null` works there',
            zh: '确认 `script -qc true /dev/null` 在其中能够运行',
          },
        },
      ],
    )
  } catch (error) {
    await process.stop()
    throw error
  }
}
