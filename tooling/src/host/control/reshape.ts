// Gives the pinned host's services the interfaces of DSH 0.2.x, as read from its source. The old members are gone for
// the dsh-wsl plugins; the host's own plugins, which are of the old generation, keep them.
import { posix, win32 } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { JobHooks, JobStart } from '@deepseek-ai/dsh-jobs'
import type { Session, SessionId } from '@deepseek-ai/dsh-session'
import type { ShellExecSpec } from '@deepseek-ai/dsh-shell'
import { TerminalSessionService } from '@deepseek-ai/dsh-terminal'
import { isForeignPath } from './foreign-path.ts'

export const name = 'test-reshape'
export const inject = ['agents', 'jobs', 'sandbox', 'sandboxPolicy', 'shell', 'systemPrompt']

type Method = (...args: any[]) => any
/** Makes a member from the old methods. */
type Members = Record<string, ((old: Record<string, Method>) => Method) | undefined>

/** The host hands each plugin a view of a service whose `ctx` is that plugin's. */
function reshape(service: object, members: Members): void {
  const prototype = Object.getPrototypeOf(service) as Record<string, Method>
  const originals = Object.keys(members).map((key) => [key, prototype[key]] as const)
  for (const [key, original] of originals) {
    Object.defineProperty(prototype, key, {
      configurable: true,
      get(this: { ctx: Context }) {
        if (!this.ctx.fiber.name.startsWith('dsh-wsl')) return original
        return members[key]?.(
          Object.fromEntries(originals.map(([name, method]) => [name, method?.bind(this) as Method])),
        )
      },
    })
  }
}

interface NextJob extends Omit<JobStart, 'owner' | 'run'> {
  owner?: SessionId
  output?: {
    channel?: string
    read(from: number): { text: string; nextOffset: number; lossy: boolean; spillPath?: string }
  }[]
  run(): JobHooks
}

function asOldJob(ctx: Context, { owner, output = [], ...spec }: NextJob): JobStart {
  if (owner !== undefined && typeof owner !== 'string') throw new Error('A job is owned by an id, not by an agent.')
  const cursors = output.map(() => 0)
  const readOutput = (): string =>
    output
      .map((source, index) => {
        const { text, nextOffset, lossy, spillPath } = source.read(cursors[index] ?? 0)
        cursors[index] = nextOffset
        const dropped = lossy ? `\n[some output was dropped from memory; full output: ${spillPath}]` : ''
        return (text && source.channel === 'stderr' ? '[stderr]\n' : '') + text + dropped
      })
      .join('')
  return { ...spec, owner: owner && ctx.agents.get(owner), run: () => ({ ...spec.run(), readOutput }) }
}

function workingDirectories(ctx: Context): { get(session: Session): string } & Record<string, Method> {
  const moved = new WeakMap<Session, string>()
  const get = (session: Session): string => moved.get(session) ?? ctx.sandboxPolicy.resolve({ session }).workspaceRoot
  return {
    get,
    ensure: (agent: Agent) => Promise.resolve(get(agent.session)),
    set: (agent: Agent, path: string) => void moved.set(agent.session, path),
  }
}

export function apply(ctx: Context): void {
  const unused = () => (): never => {
    throw new Error('This member is there for feature tests only.')
  }
  reshape(ctx.shell, {
    run: undefined,
    start: undefined,
    execute: () => (spec: ShellExecSpec) => {
      const result = ctx.shell.run(spec)
      return Promise.resolve({ done: result.catch(() => {}), result: () => result })
    },
  })
  reshape(ctx.sandbox, {
    confine:
      (old) =>
      async (...args: unknown[]) =>
        (await old['confine']?.(...args)) as unknown,
  })
  reshape(ctx.systemPrompt, { getSectionOrder: () => (key: string) => ({ TOOL_BASH: 1000, TOOL_PWSH: 1010 })[key] })
  reshape(ctx.jobs, {
    start: (old) => (spec: NextJob) => old['start']?.(asOldJob(ctx, spec)) as unknown,
    readAt: unused,
    remove: unused,
  })

  const directories = workingDirectories(ctx)
  ctx.provide('workingDirectory', directories)
  const { prototype } = TerminalSessionService
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its own `this` below
  const { spawn } = prototype
  prototype.spawn = function (owner, request, signal) {
    const current = directories.get(owner.session)
    const cwd = (isForeignPath(current) ? win32 : posix).resolve(current, request.cwd ?? '.')
    return spawn.call(this, owner, { ...request, cwd }, signal)
  }
}
