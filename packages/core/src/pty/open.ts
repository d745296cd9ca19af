import { stripVTControlCharacters } from 'node:util'
import { abortable, EXPIRED, within } from '../deadline.ts'
import type { Distro } from '../distro.ts'
import { installCommand } from '../packages.ts'
import type { Runner } from '../runner.ts'
import { codeLines } from '../worker/bash.ts'
import type { Attempt } from '../worker/execution.ts'
import { ANSWER_MS } from '../worker/worker.ts'
import { TerminalOutput } from './output.ts'
import pty from './pty.sh'
import { shellCommand, type ShellOptions } from './shell-command.ts'
import { declareWaits } from './syscalls.ts'
import { Terminal } from './terminal.ts'

export interface TerminalRequest extends ShellOptions, Pick<Attempt, 'signal' | 'lastCheck'> {
  directory: string
}

/** Opens a terminal on a worker that serves nothing else from then on, and ends with it. */
export async function openTerminal(distro: Distro, runner: Runner, request: TerminalRequest): Promise<Terminal> {
  const { directory, signal, lastCheck } = request
  const { architecture } = await distro.pool.identity(signal)
  const script = await distro.pool.ask('type -P script', signal)
  if (!script.succeeded) {
    throw new Error(
      `A terminal needs the program \`script\`, which ${distro.name} lacks. Install it as root: ${await installCommand(distro.pool, 'script')}`,
    )
  }

  const screen = new TerminalOutput()
  const execution = await runner.start({
    command: { script: shellCommand(script.output.trim(), request), directory, interactive: true },
    sink: (_stream, bytes) => screen.push(bytes),
    signal,
    lastCheck,
  })
  execution.detach()
  if (execution.environmentFailure !== undefined) {
    screen.push(Buffer.from(`[note: ${execution.environmentFailure}, so this shell has only WSL's base environment]\n`))
  }
  try {
    const outcome = await abortable(signal, within(ANSWER_MS, Promise.race([screen.prompted, execution.exited])))
    const load = [...codeLines(pty), declareWaits(architecture), 'find_shell'].join('\n')
    const pid = outcome === undefined ? Number((await execution.query(load))[0]) : 0
    if (pid > 0) return new Terminal(execution, screen, pid)
    const said = stripVTControlCharacters(Buffer.from(screen.recent, 'latin1').toString()).trim()
    throw new Error(
      `The terminal's shell in ${distro.name} ${outcome === EXPIRED ? 'gave no prompt' : 'ended as it started'}${said && `: ${said}`}. Check that \`script -qc true /dev/null\` works there.`,
    )
  } catch (error) {
    await execution.stop()
    throw error
  }
}
