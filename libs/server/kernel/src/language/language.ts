import type { Sentence } from '@scorebook/games-core';

export type Language = 'en' | 'hu';

export function sentenceIn(language: Language, { message, hungarian }: Sentence): string {
  return language === 'hu' ? hungarian : message;
}

/** A finding, or anything else that holds a sentence, as a reader gets it: with one `message`. */
export function wordedIn<Worded extends Sentence>(language: Language, worded: Worded): Omit<Worded, 'hungarian'> {
  const { hungarian: _hungarian, ...rest } = worded;
  return { ...rest, message: sentenceIn(language, worded) };
}
