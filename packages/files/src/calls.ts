import { AsyncLocalStorage } from 'node:async_hooks'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'

/** `create` makes a file or replaces it whole. `edit` needs one that exists. */
type Intent = 'read' | 'edit' | 'create'

/** The tool call on whose behalf the provider is used. */
interface ToolCall {
  exec: ToolExecution
  /** What the call will do with this path, which is spelled as in its arguments. */
  intentFor(typed: string): Intent
  /** The call asks for full access. The host has approved that before it uses the provider. */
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

/** Tracks the current tool call, since the host does not tell a file provider which agent or tool is using it. */
export function trackCalls(ctx: Context): CurrentCall {
  const storage = new AsyncLocalStorage<{ exec?: ToolExecution }>()
  ctx.on('tools/execute', (exec, next) => {
    const running: { exec?: ToolExecution } = { exec }
    // Background work that the call leaves behind inherits the storage, so the call is removed from it at the end.
    return storage.run(running, next).finally(() => delete running.exec)
  })
  ctx.effect(() => () => storage.disable())
  return () => {
    const exec = storage.getStore()?.exec
    return exec && describe(exec)
  }
}
