import type { LoginEnvironment } from './environment/login.ts'
import { applyEnvironment, PLAIN_OUTPUT, UNATTENDED } from './environment/variables.ts'
import { cacheVariables, linkSettings, scratchVariables } from './sandbox/caches.ts'
import { type Confinement, REMEMBER_MOUNTS } from './sandbox/layout.ts'
import type { Recipe } from './worker/slot.ts'

export type Purpose = 'login' | 'commands' | 'terminal'

/** The user's environment is untrusted, so it goes into the set-up, which only the innermost bash runs. */
export function recipeFor(purpose: Purpose, login: LoginEnvironment, confinement?: Confinement): Recipe {
  const isForCommands = purpose === 'commands'
  const overrides = {
    ...PLAIN_OUTPUT,
    ...(isForCommands && UNATTENDED),
    ...(confinement && scratchVariables(confinement)),
    ...(confinement && purpose !== 'login' && cacheVariables(confinement, login)),
  }
  const setup = [
    ...(confinement ? [REMEMBER_MOUNTS] : []),
    ...(confinement && purpose !== 'login' ? linkSettings(confinement, login) : []),
    applyEnvironment(new Map([...login.variables, ...Object.entries(overrides)])),
  ]
  const supervisor = confinement?.supervisor ?? 'supervise'
  return {
    setup: setup.join('\n'),
    guard: confinement?.guard,
    // An interactive shell is behind a login's capture too.
    supervisor: isForCommands ? supervisor : `hanging_up ${supervisor}`,
    recurring: isForCommands,
  }
}
