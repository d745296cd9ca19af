import { existsSync } from 'node:fs'
import type { StandInOptions } from '../options.ts'
import { pause } from '../pause.ts'
import type { Voice } from './voice.ts'

const promptMs = 60_000

/** Waits to be killed. It gives up only when the stand-in is disposed of, so that no test leaves it behind. */
export function hang(root: string, limitMs = Infinity): number {
  const deadline = Date.now() + limitMs
  while (existsSync(root) && Date.now() < deadline) pause(100)
  return 1
}

/** The wsl.exe that Windows ships when WSL is not installed. */
export function actAsStub(root: string, line: string, options: StandInOptions, voice: Voice): number {
  voice.print(voice.text('notInstalled'))
  if (options.installed === 'stub' && line.trim() === '--status') return 50
  voice.print(voice.text('installPrompt'))
  return hang(root, promptMs)
}

export function reportFailure({ code, message }: NonNullable<StandInOptions['failure']>, voice: Voice): number {
  const text = message ?? voice.text(code?.endsWith('E_ACCESSDENIED') ? 'accessDenied' : 'unexpected')
  voice.printError(text, code === undefined || code.includes('/') ? code : `Wsl/Service/CreateInstance/${code}`)
  return -1
}
