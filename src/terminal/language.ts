import { readFileSync } from 'node:fs';
import path from 'node:path';
import { firstSupported } from '../i18n/languages.ts';
import { dataFolder } from './folder-backend.ts';

/** Only a glance: settings that cannot be read are dealt with by whatever opens them. */
export function storedLanguage(): string {
  try {
    const file = readFileSync(path.join(dataFolder(), 'settings.json'), 'utf8');
    return String((JSON.parse(file) as { data: { language?: unknown } }).data.language);
  } catch {
    return '';
  }
}

/** The language that is wished for if Octet speaks it, or else the system's. */
export function languageFor(wish: string): string {
  const { LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.NumberFormat().resolvedOptions().locale;
  // As in gettext, the list of LANGUAGE does not count in the C locale.
  return firstSupported([
    wish,
    ...(/^(C|POSIX)\b/.test(locale) ? [] : LANGUAGE.split(':')),
    locale,
  ]);
}

export function isLatin(language: string): boolean {
  return new Intl.Locale(language).maximize().script === 'Latn';
}
