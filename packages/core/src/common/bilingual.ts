/** Text for the user, in each language of the host. The model always reads `en`. */
export interface Bilingual {
  en: string
  zh: string
}

export type Language = keyof Bilingual

/** Text that is not translated: a name, a path, or the words of another program. */
export function verbatim(text: string): Bilingual {
  return { en: text, zh: text }
}

/** Between the items of a list. */
export const COMMA: Bilingual = { en: ', ', zh: '、' }
export const SEMICOLON: Bilingual = { en: '; ', zh: '；' }
/** Between sentences that have their full stops. */
export const SPACE: Bilingual = { en: ' ', zh: '' }

export function joinTexts(texts: readonly Bilingual[], separator: Bilingual): Bilingual {
  return { en: texts.map(({ en }) => en).join(separator.en), zh: texts.map(({ zh }) => zh).join(separator.zh) }
}
