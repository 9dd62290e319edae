/** The folders of `src/i18n`, in the order in which Settings lists them. */
export const LANGUAGES: readonly string[] = ['en', 'hu', 'cs', 'pl', 'uk'];

/** The values of the language setting. */
export const LANGUAGE_CHOICES = ['system', ...LANGUAGES];

/** Returns the first supported language among tags like `pl-PL` or `uk_UA.UTF-8`, or English. */
export function firstSupported(tags: readonly string[]): string {
  const languages = tags.map((tag) => tag.split(/[-_.@]/)[0]!.toLowerCase());
  return languages.find((language) => LANGUAGES.includes(language)) ?? 'en';
}
