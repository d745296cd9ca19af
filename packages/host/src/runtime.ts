import type { Context } from '@deepseek-ai/cordis'
import { scrubbedParentEnv } from '@deepseek-ai/dsh-subprocess'
import { launcherPath, type Member, pickDistro, workingDistros, Wsl } from '@dsh-wsl/core'
import type { Caller } from './authorize.ts'
import type { WslSettings } from './config.ts'
import { settingsFor } from './inventory.ts'

/**
 * Packages have their own versions, and each carries its own copy of core. Raise the number with any change to `Wsl`,
 * or to what is reached through it, that another copy could notice. A plugin that finds no match makes its own runtime.
 */
const FIND_RUNTIME = 'dsh-wsl/runtime/3'

declare module '@deepseek-ai/cordis' {
  interface Events {
    [FIND_RUNTIME](launcherPath: string): Wsl | undefined
  }
}

interface Membership {
  member: Member
  /** Ends the plugin's processes. Unloading the plugin does this too. */
  leave(this: void): Promise<void>
}

/** Joins the shared runtime for this wsl.exe, and creates it if there is none. */
export function joinRuntime(ctx: Context, wslPath: string | undefined): Membership {
  const path = launcherPath(wslPath)
  const wsl = ctx.bail(FIND_RUNTIME, path) ?? new Wsl({ wslPath, environment: scrubbedParentEnv })
  const member = wsl.join()
  const dispose = ctx.effect(() => {
    const stopOffering = ctx.on(FIND_RUNTIME, (wanted) => (wanted === path ? wsl : undefined))
    return () => {
      stopOffering()
      return member.leave()
    }
  })
  return { member, leave: async () => dispose() }
}

/** For a plugin whose `wslPath` may come from the tool's row, and so is known only once that has loaded. */
export function callerAtTimeOfUse(ctx: Context, own: WslSettings): () => Caller {
  const members = new Map<string | undefined, Member>()
  return () => {
    const settings = settingsFor(ctx, own)
    return {
      ctx,
      settings,
      // A plugin that has not used the runtime must not keep it open.
      get member() {
        const member = members.get(settings.wslPath) ?? joinRuntime(ctx, settings.wslPath).member
        members.set(settings.wslPath, member)
        return member
      },
    }
  }
}

/** The names known so far, with the one that a call gets by default first. */
export function distroNames({ catalogue }: Wsl, configured: string | undefined): string[] {
  const installed = catalogue.known()
  const distros = [pickDistro(installed, configured) ?? [], workingDistros(installed)].flat()
  return [...new Set(distros.map(({ name }) => name))]
}
