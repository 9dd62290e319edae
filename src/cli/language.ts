import { parseArgs } from 'node:util';
import { setLanguage } from '../i18n/messages.ts';
import { languageFor, storedLanguage } from '../terminal/language.ts';

// This is read before the rest of the command line, whose help and errors use this language.
const { lang } = parseArgs({ options: { lang: { type: 'string' } }, strict: false }).values;

/** The value of `--lang`, if it was given. */
export const askedLanguage = typeof lang === 'string' ? lang : undefined;

export function useAskedLanguage(): Promise<void> {
  return setLanguage(languageFor(askedLanguage ?? storedLanguage()));
}
