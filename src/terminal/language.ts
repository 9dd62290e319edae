import { firstSupported } from '../i18n/languages.ts';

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
