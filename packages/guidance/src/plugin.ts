import type { Context } from '@deepseek-ai/cordis'
import { orderAfterShellTools, policyOf, takeInventory } from '@dsh-wsl/host'
import { contain } from '@dsh-wsl/host/containment'
import { guidanceText } from './text.ts'

export const inject: string[] = ['systemPrompt', 'sandboxPolicy']

export function apply(ctx: Context): void {
  ctx.systemPrompt.section({
    name: 'dsh-wsl',
    order: orderAfterShellTools(ctx),
    text: ({ agent }) => contain(ctx, () => guidanceText(takeInventory(ctx), policyOf(ctx, agent))) ?? '',
  })
}
