// Gives the pinned host's services the interfaces of DSH 0.2.x, as read from its source. The old members are gone for
// the dsh-wsl plugins; the host's own plugins, which are of the old generation, keep them.
import { posix, win32 } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ShellExecSpec } from '@deepseek-ai/dsh-shell'
import { TerminalSessionService } from '@deepseek-ai/dsh-terminal'
import { BashTerminalBackend } from '@deepseek-ai/dsh-terminal-bash'
import { isForeignPath } from './foreign-path.ts'
import { asOldJob, type JobRecord, type NextJob } from './later-jobs.ts'

export const name = 'test-reshape'
export const inject = ['agents', 'jobs', 'sandbox', 'sandboxPolicy', 'shell', 'systemPrompt', 'tools']

type Method = (...args: any[]) => any
/** Makes a member from the old methods. */
type Members = Record<string, ((old: Record<string, Method>) => Method) | undefined>

const isOurs = (ctx: Context): boolean => ctx.fiber.name.startsWith('dsh-wsl')

/** The host hands each plugin a view of a service whose `ctx` is that plugin's. */
function reshape(service: object, members: Members): void {
  const prototype = Object.getPrototypeOf(service) as Record<string, Method>
  const originals = Object.keys(members).map((key) => [key, prototype[key]] as const)
  for (const [key, original] of originals) {
    Object.defineProperty(prototype, key, {
      configurable: true,
      get(this: { ctx: Context }) {
        if (!isOurs(this.ctx)) return original
        return members[key]?.(
          Object.fromEntries(originals.map(([name, method]) => [name, method?.bind(this) as Method])),
        )
      },
    })
  }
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

/** From some 0.1.x to 0.2.1, the stock backend reads this service from whatever context it was given. */
function readProjectionsOnSpawn(): void {
  const { prototype } = BashTerminalBackend
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its own `this` below
  const { spawn } = prototype
  prototype.spawn = function (spec) {
    const given = Reflect.get(this, 'ctx') as Context
    if (isOurs(given) && Reflect.get(given, 'sessionProjections') === undefined)
      throw new Error('The backend was given no sessionProjections.')
    return spawn.call(this, spec)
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
  const jobRecords: JobRecord[] = []
  ctx.provide('jobRecords', jobRecords)
  reshape(ctx.jobs, {
    start: (old) => (spec: NextJob) => old['start']?.(asOldJob(ctx, spec, jobRecords)) as unknown,
    readAt: unused,
    remove: unused,
  })
  // There, lookups fail until another row has loaded. Here that row always loads after the plugins.
  reshape(ctx.tools, {
    get: () => () => {
      throw Object.assign(new Error('The selected tool registry is unavailable.'), {
        code: 'TOOL_REGISTRY_UNAVAILABLE',
      })
    },
  })
  readProjectionsOnSpawn()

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
  // Rows load in no fixed order, so the overlay makes the plugins wait for this.
  ctx.provide('reshaped', true)
}
