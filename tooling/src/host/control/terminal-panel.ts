// Stands in for the side panel's row of DSH 0.2.2 and later. It only tells the model what that row does.
import type { Context } from '@deepseek-ai/cordis'

export const name = 'test-terminal-panel'
export const inject = ['systemPrompt']

export function apply(ctx: Context): void {
  ctx.systemPrompt.section({ name: 'tool:pty-panel', order: 1710, text: "Every terminal is in the user's side panel." })
}
