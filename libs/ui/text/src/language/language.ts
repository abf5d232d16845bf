const LANGUAGES = ['en', 'hu'] as const;
export type Language = (typeof LANGUAGES)[number];

const LANGUAGE_KEY = 'scorebook.language';

/** The first of the browser's languages that Scorebook speaks. */
function languageAmong(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]));
  return spoken.find(Boolean) ?? 'en';
}

/** The language chosen on this device, or else the browser's. */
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
