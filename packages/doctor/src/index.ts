import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-commands'
import { unwrap } from '@dsh-wsl/core'
import { type ConfigSchema, rowConfig } from '@dsh-wsl/host/config'
import { examine, withRuntime } from './examine.ts'
import { renderFindings } from './finding.ts'
import { revoke } from './grants.ts'

export const name = 'dsh-wsl-doctor'
export const inject: string[] = ['sandboxPolicy']
export const Config: ConfigSchema<object> = rowConfig({})

export function apply(ctx: Context): void {
  ctx.inject(['commands'], ({ commands }) => {
    commands.register({
      name: 'wsl',
      description: 'Check WSL and its plugins, with a remedy for each fault',
      input: { hint: '[revoke]' },
      async handler({ agent, signal, rawInput }) {
        const word = unwrap(rawInput).toLowerCase()
        if (word === 'revoke') return withRuntime(ctx, signal, (caller) => revoke(caller, agent))
        if (word !== '')
          return { kind: 'error', text: 'Type /wsl to check WSL, or /wsl revoke to drop the grants of this workspace.' }
        return { kind: 'success', text: renderFindings(await examine(ctx, agent, signal), 'en') }
      },
    })
  })
}
