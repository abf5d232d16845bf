/** Every `messages` folder has a file for each of these. */
export const LANGUAGES = ['en', 'hu'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The first of these tags, such as `hu-HU`, that Scorebook speaks. English if there is none. */
export function languageAmong(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]));
  return spoken.find(Boolean) ?? 'en';
}
