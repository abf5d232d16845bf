import { foldedText, TITLES, type Title } from '@scorebook/domain';

export interface Starter {
  readonly rating: number | null;
  readonly title: Title | null;
  /** "Last, First", where that is known. */
  readonly name: string;
}

/** A space sorts before any letter, so Abel comes before Abela, and a comma before a space. */
function alphabetical(name: string): string {
  return foldedText(name)
    .split(',')
    .map((part) => part.replace(/[^\p{L}\p{N}]+/gu, ' ').trim())
    .join('\t');
}

/** FIDE's C.04.2: by rating, then by title, then by the alphabet. The unrated come last. */
export function inStartingOrder<Entrant>(
  entrants: readonly Entrant[],
  describe: (entrant: Entrant) => Starter,
): Entrant[] {
  return entrants
    .map((entrant) => {
      const { rating, title, name } = describe(entrant);
      return {
        entrant,
        rating: rating ?? 0,
        title: title ? TITLES.indexOf(title) : TITLES.length,
        key: alphabetical(name),
      };
    })
    .sort((a, b) => b.rating - a.rating || a.title - b.title || Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ entrant }) => entrant);
}
