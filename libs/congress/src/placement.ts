import type { Limits } from './congress';

export interface Candidate {
  readonly rating: number | null;
  /** A day, or the year alone. */
  readonly born: string | null;
}

export type Misfit = 'rating-too-low' | 'rating-too-high' | 'unrated' | 'too-young' | 'too-old' | 'age-unknown';

/** Ages go by the year of birth, as in FIDE's youth and senior events. An unknown age meets no age limit. */
export function misfitOf(limits: Limits, { rating, born }: Candidate, firstDay: string): Misfit | null {
  const { ratingFrom, ratingUnder, ageFrom, ageUnder } = limits;
  if (ageFrom !== null || ageUnder !== null) {
    if (born === null) return 'age-unknown';
    const reaches = Number(firstDay.slice(0, 4)) - Number(born.slice(0, 4));
    if (reaches < (ageFrom ?? 0)) return 'too-young';
    if (reaches > (ageUnder ?? Infinity)) return 'too-old';
  }
  if (rating === null) return ratingFrom === null ? null : 'unrated';
  if (rating < (ratingFrom ?? 0)) return 'rating-too-low';
  return rating >= (ratingUnder ?? Infinity) ? 'rating-too-high' : null;
}

const NO_CEILING = 10_000;

function byNarrowness(a: Limits, b: Limits): number {
  return (
    (a.ageUnder ?? NO_CEILING) - (b.ageUnder ?? NO_CEILING) ||
    (b.ageFrom ?? 0) - (a.ageFrom ?? 0) ||
    (a.ratingUnder ?? NO_CEILING) - (b.ratingUnder ?? NO_CEILING) ||
    (b.ratingFrom ?? 0) - (a.ratingFrom ?? 0)
  );
}

/** The sections that admit a player, the narrowest first: by age, then by rating, then in the announced order. */
export function sectionsFor<Section extends { readonly limits: Limits }>(
  sections: readonly Section[],
  candidateFor: (section: Section) => Candidate,
  firstDay: string,
): Section[] {
  return sections
    .filter((section) => misfitOf(section.limits, candidateFor(section), firstDay) === null)
    .sort((a, b) => byNarrowness(a.limits, b.limits));
}
