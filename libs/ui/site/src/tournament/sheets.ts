import type { Fixture, Tournament } from '@scorebook/contracts';
import { isInRound, stageOf } from '@scorebook/ui-fixtures';
import { inPages } from '../frame/paging';

const GAMES_A_PAGE = 200;

/** One page of pairings: a round or, where a format has none, so many games. */
export interface Sheet {
  readonly number: number;
  readonly fixtures: readonly Fixture[];
}

export function groupedBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

/** A bracket shows its own games, but not the boards of a match between teams. */
export function sheetsOf(tournament: Tournament): Sheet[] {
  // A round robin knows its later rounds, and keeps them until they are published.
  const isOut = (fixture: Fixture): boolean =>
    !isInRound(tournament, fixture) || fixture.status !== 'waiting' || fixture.round <= tournament.published;
  const listed = tournament.fixtures
    .filter(isOut)
    .filter((fixture) =>
      tournament.boards
        ? fixture.section !== 'board' && fixture.players.some(Boolean)
        : fixture.section === 'main' && !stageOf(tournament, fixture).traits.bracket,
    );
  if (tournament.traits.continuous)
    return inPages(listed, GAMES_A_PAGE).map((fixtures, index) => ({ number: index + 1, fixtures }));
  const last = listed.reduce((most, { round }) => Math.max(most, round), 0);
  return [...groupedBy(listed, ({ section, round }) => (section === 'main' ? round : last))]
    .map(([number, fixtures]) => ({ number, fixtures }))
    .sort((a, b) => a.number - b.number);
}

/** The round in play, or else the latest. */
export function currentSheet({ traits }: Tournament, sheets: readonly Sheet[]): Sheet | undefined {
  const inPlay = ({ fixtures }: Sheet): boolean =>
    fixtures.some(({ status, adjourned }) => status === 'open' && !adjourned);
  return (traits.anyOrder ? sheets.find(inPlay) : sheets.findLast(inPlay)) ?? sheets.at(-1);
}
