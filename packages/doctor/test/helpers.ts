/** The row that the `web` profile has, and that owns the language setting. */
export const WITH_LOCALE = [{ insert: [{ id: 'locale', name: '@deepseek-ai/dsh-client-locale' }] }]

/** Writes the setting as the client's Language row does. */
export const chooseLanguage = (host, language) =>
  host.evaluate(({ ctx }, preference) => ctx.get('settings').update('locale', { preference }), language)
