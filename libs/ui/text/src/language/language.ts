import { languageAmong, type Language } from '@scorebook/messages';

const LANGUAGE_KEY = 'scorebook.language';

/** The language chosen on this device, or else the browser's. The start script in `tools/browsers` chooses alike. */
export function preferredLanguage(): Language {
  try {
    return languageAmong([localStorage.getItem(LANGUAGE_KEY) ?? '', ...navigator.languages]);
  } catch {
    return languageAmong(navigator.languages);
  }
}

export function rememberLanguage(language: Language): void {
  try {
    localStorage.setItem(LANGUAGE_KEY, language);
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}
