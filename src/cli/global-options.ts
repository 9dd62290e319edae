import { parseArgs } from 'node:util';
import { setLanguage } from '../i18n/messages.ts';
import { languageFor } from '../terminal/language.ts';
import { askForProfile, storedLanguage } from '../terminal/open-store.ts';

// These are read before the rest of the command line, whose help and errors use the language.
const { lang, profile } = parseArgs({
  options: { lang: { type: 'string' }, profile: { type: 'string' } },
  strict: false,
}).values;

/** The value of `--lang`, if it was given. */
export const askedLanguage = typeof lang === 'string' ? lang : undefined;

/** The value of `--profile`, if it was given. */
export const askedProfile = typeof profile === 'string' ? profile : undefined;

export async function applyGlobalOptions(): Promise<void> {
  askForProfile(askedProfile);
  await setLanguage(languageFor(askedLanguage ?? (await storedLanguage())));
}
