import type { Sentence } from '@scorebook/games-core';
import { useLocale } from 'next-intl';

/** The verifier words its findings in both languages, as it has to without a server or a screen. */
export function useSentence(): (sentence: Sentence) => string {
  const locale = useLocale();
  return ({ message, hungarian }) => (locale === 'hu' ? hungarian : message);
}
