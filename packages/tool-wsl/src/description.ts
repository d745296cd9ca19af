import type { Config } from './config.ts'

function describeTimeout({ timeoutMs, maxTimeoutMs, promoteOnTimeout }: Config): string {
  const usual = `After ${Math.min(timeoutMs, maxTimeoutMs)} ms`
  if (promoteOnTimeout === undefined) return `${usual} a command becomes a background job; a timeoutMs ends it instead.`
  return `${usual}, or timeoutMs (at most ${maxTimeoutMs}), a command ${promoteOnTimeout ? 'becomes a background job' : 'is ended'}.`
}

/** The description must be enough on its own, since some presets replace the whole system prompt. */
export function describeTool(config: Config): string {
  return [
    "Run a bash command in Linux (WSL) with the user's login environment, and return its output.",
    'Each call is a fresh shell with no terminal: only files last between calls, and prompts fail at once.',
    'It starts in the current directory; write Linux paths (C:\\x is usually /mnt/c/x).',
    'A failure ends with `[exit code: N]`. Long output keeps its head and tail, and names a file with all of it.',
    describeTimeout(config),
    'What it leaves running becomes a job, so one call starts a server and waits: `npm run dev & curl -sI --retry 5 --retry-all-errors localhost:3000`.',
    "The session's sandbox applies in Linux too: only the workspace, /tmp and package caches can be written.",
    'A `[sandbox: …]` denial names the access to ask for, such as `allow`: ask with a `justification`.',
    'Where the distro cannot be confined, each call asks the user.',
  ].join(' ')
}
