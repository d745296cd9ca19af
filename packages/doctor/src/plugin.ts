import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-commands'
import { abortable, type Bilingual, describeError, unwrap } from '@dsh-wsl/core'
import { userLanguage } from '@dsh-wsl/host/locale'
import { examine } from './examine.ts'
import { type Answer, report } from './report.ts'

export const inject: string[] = ['commands']

const USAGE: Bilingual = {
  en: 'Type /wsl to check WSL, or /wsl revoke to drop the grants of this workspace.',
  zh: '输入 /wsl 可检查 WSL，输入 /wsl revoke 可撤销此工作区的授权。',
}

async function answer(ctx: Context, agent: Agent, word: string, signal: AbortSignal): Promise<Answer> {
  try {
    if (word === '') return report(await examine(ctx, agent, signal))
    if (word !== 'revoke') return { kind: 'error', text: USAGE }
    const [{ withRuntime }, { revoke }] = await Promise.all([import('./wsl.ts'), import('./grants.ts')])
    return await withRuntime(ctx, signal, (caller) => revoke(caller, agent))
  } catch (error) {
    return { kind: 'error', text: describeError(error) }
  }
}

export function apply(ctx: Context): void {
  ctx.commands.register({
    name: 'wsl',
    description: 'Check WSL and its plugins, with a remedy for each fault',
    input: { hint: '[revoke]' },
    async handler({ agent, signal, rawInput }) {
      const { kind, text } = await abortable(signal, answer(ctx, agent, unwrap(rawInput).toLowerCase(), signal))
      return { kind, text: text[userLanguage(ctx)] }
    },
  })
}
