import { readFileSync } from 'node:fs';
import path from 'node:path';
import { firstSupported } from '../i18n/languages.ts';
import { dataFolder } from './folder-backend.ts';

/** Reads only the language. Errors are left for the code that loads the settings to handle. */
export function storedLanguage(): string {
  try {
    const file = readFileSync(path.join(dataFolder(), 'settings.json'), 'utf8');
    return String((JSON.parse(file) as { data: { language?: unknown } }).data.language);
  } catch {
    return '';
  }
}

/** The requested language if Octet supports it, otherwise the system's. */
export function languageFor(requested: string): string {
  const { LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.NumberFormat().resolvedOptions().locale;
  // As in gettext, LANGUAGE is ignored in the C locale.
  return firstSupported([
    requested,
    ...(/^(C|POSIX)\b/.test(locale) ? [] : LANGUAGE.split(':')),
    locale,
  ]);
}

export function isLatin(language: string): boolean {
  return new Intl.Locale(language).maximize().script === 'Latn';
}
