import { firstSupported } from '../i18n/languages.ts';
import { setLanguage } from '../i18n/messages.ts';
import { settings } from './device.ts';

/** `?lang=` in the URL comes first, then the setting, then the browser's languages. */
export async function applyLanguage(): Promise<void> {
  const asked = new URLSearchParams(location.search).get('lang') ?? '';
  const language = firstSupported([asked, settings.value.language, ...navigator.languages]);
  await setLanguage(language);
  document.documentElement.lang = language;
}

/** Applies later changes to the language setting, and removes `?lang=` from the URL. */
export function followLanguage(onFailure: () => void): void {
  let applied = settings.value.language;
  settings.subscribe('language', (language) => {
    if (language === applied) return;
    applied = language;
    history.replaceState(null, '', location.pathname + location.hash);
    applyLanguage().catch(onFailure);
  });
}
