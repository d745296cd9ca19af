import { AsyncLocalStorage } from 'node:async_hooks'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'

/** `create` makes a file or replaces it whole. `edit` needs one that exists. */
type Intent = 'read' | 'edit' | 'create'

/** The tool call on whose behalf the provider is used. */
interface ToolCall {
  exec: ToolExecution
  /** What it wants with a path, given as the call spells it. */
  intentFor(typed: string): Intent
  /** It asks for full access, which the host has granted by the time that the provider is used. */
  isUnconfined: boolean
}

export type CurrentCall = () => ToolCall | undefined

/** The lines of a patch that name a new file. */
const NEW_IN_PATCH = /^[ \t]*\*\*\* (?:Add File|Move to):(.*)/gm

function intentOf(name: string, { command, input }: Record<string, unknown>, typed: string): Intent {
  if (name === 'apply_patch') {
    return [...String(input).matchAll(NEW_IN_PATCH)].some(([, path]) => path?.trim() === typed) ? 'create' : 'edit'
  }
  const action = name === 'str_replace_editor' ? String(command) : name
  if (/^(write|create)$/.test(action)) return 'create'
  return /^(edit|str_replace|insert)$/.test(action) ? 'edit' : 'read'
}

function describe(exec: ToolExecution): ToolCall {
  const args = (exec.arguments ?? {}) as Record<string, unknown>
  return {
    exec,
    intentFor: (typed) => intentOf(exec.name, args, typed),
    isUnconfined: args['sandbox_permissions'] === 'danger-full-access',
  }
}

/** The host tells a file provider nothing of the agent or the tool that uses it. */
export function trackCalls(ctx: Context): CurrentCall {
  const storage = new AsyncLocalStorage<{ exec?: ToolExecution }>()
  ctx.on('tools/execute', (exec, next) => {
    const running: { exec?: ToolExecution } = { exec }
    // Work that the call leaves in the background inherits the storage.
    return storage.run(running, next).finally(() => delete running.exec)
  })
  ctx.effect(() => () => storage.disable())
  return () => {
    const exec = storage.getStore()?.exec
    return exec && describe(exec)
  }
}
