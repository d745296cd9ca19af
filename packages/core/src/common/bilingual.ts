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
