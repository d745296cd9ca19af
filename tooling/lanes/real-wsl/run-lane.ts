import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { repositoryRoot } from '../../src/workspace.ts'
import { OPT_IN, WSL_SETTING } from './setting.ts'

/** Runs a lane against a wsl.exe that the caller made for it, and takes on vitest's exit code. */
export async function runLane(lane: string, wslPath: string, args: readonly string[]): Promise<void> {
  const config = `tooling/lanes/${lane}/vitest.config.ts`
  const vitest = spawn(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', '--config', config, ...args], {
    cwd: repositoryRoot,
    env: { ...process.env, [WSL_SETTING]: wslPath, [OPT_IN]: 'yes' },
    stdio: 'inherit',
  })
  await once(vitest, 'exit')
  process.exitCode = vitest.exitCode ?? 1
}
