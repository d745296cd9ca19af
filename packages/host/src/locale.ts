import type { Context } from '@deepseek-ai/cordis'
import type { Language } from '@dsh-wsl/core'

/** `describe` is the one way to read a setting that both rc.8 and 0.2.x have. */
interface Settings {
  describe(): { ns: string; value?: { preference?: string } }[]
}

/** The language that the user chose in the client's settings. The browser's own language never reaches the host. */
export function userLanguage(ctx: Context): Language {
  try {
    const locale = (ctx.get('settings') as Settings | undefined)?.describe().find(({ ns }) => ns === 'locale')
    return /^zh(-|$)/i.test(locale?.value?.preference ?? '') ? 'zh' : 'en'
  } catch {
    // On 0.2.x `describe` reads every plugin's settings, and one broken plugin must not make /wsl fail.
    return 'en'
  }
}
