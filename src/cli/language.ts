import { parseArgs } from 'node:util';
import { setLanguage } from '../i18n/messages.ts';
import { languageFor, storedLanguage } from '../terminal/language.ts';

// Read before the command line proper, whose own help and errors are in that language.
const { lang } = parseArgs({ options: { lang: { type: 'string' } }, strict: false }).values;

/** What `--lang` asks for, if anything. */
export const askedLanguage = typeof lang === 'string' ? lang : undefined;

export function useAskedLanguage(): Promise<void> {
  return setLanguage(languageFor(askedLanguage ?? storedLanguage()));
}
