import { bracketPlaces, type BracketPlace } from '@scorebook/competition';
import type { EntryStatus, Stage } from './stage';

/** Of a bracket or a play-off. */
export function placesInBracket({
  entrants,
  fixtures,
  entryOf,
}: Pick<Stage, 'entrants' | 'fixtures' | 'entryOf'>): BracketPlace[] {
  const having = (status: EntryStatus): Set<string> =>
    new Set(entrants.filter((entrant) => entryOf(entrant)?.status === status));
  return bracketPlaces(
    entrants,
    fixtures.map((fixture) => ({
      ...fixture,
      bye: fixture.passed !== null,
      forfeited: (fixture.result?.type ?? 'played') !== 'played',
    })),
    { disqualified: having('disqualified'), withdrawn: having('withdrawn') },
  );
}
