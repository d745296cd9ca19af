import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-commands'
import { type ConfigSchema, rowConfig } from '@dsh-wsl/host'
import { examine } from './examine.ts'
import { renderFindings } from './finding.ts'

export const name = 'dsh-wsl-doctor'
export const inject: string[] = ['sandboxPolicy']
export const Config: ConfigSchema<object> = rowConfig({})

export function apply(ctx: Context): void {
  ctx.inject(['commands'], ({ commands }) => {
    commands.register({
      name: 'wsl',
      description: 'Check WSL and its plugins, with a remedy for each fault',
      handler: async ({ agent, signal }) => ({
        kind: 'success',
        text: renderFindings(await examine(ctx, agent, signal)),
      }),
    })
  })
}
