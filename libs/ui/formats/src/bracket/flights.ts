import type { Fixture, Section, Tournament } from '@scorebook/contracts';
import { stageOf } from '@scorebook/ui-fixtures';

/** Which way the line from a fixture runs to its winner's next one. */
export type Join = 'down' | 'up' | 'straight';

export interface Slot {
  readonly fixture: Fixture;
  readonly join: Join | undefined;
  /** Whether a line arrives from the round before. */
  readonly fed: boolean;
}

/** A section of a bracket, or a play-off. */
export interface Tree {
  readonly section: Section;
  /** Whose play-off it is. */
  readonly group?: string;
  /** Each from top to bottom. */
  readonly rounds: readonly (readonly Slot[])[];
}

const SECTIONS: readonly Section[] = [
  'main',
  'third-place',
  'lower',
  'final',
  'consolation',
  'last-chance',
  'play-off',
];

export function treesOf(tournament: Tournament): Tree[] {
  const drawn = tournament.fixtures.filter(
    (fixture) => fixture.section === 'play-off' || stageOf(tournament, fixture).traits.bracket,
  );
  return SECTIONS.flatMap((section) => {
    const own = drawn.filter((fixture) => fixture.section === section);
    return [...new Set(own.map(({ group }) => group))].map((group) => ({
      section,
      group,
      rounds: roundsOf(own.filter((fixture) => fixture.group === group)),
    }));
  });
}

function roundsOf(own: readonly Fixture[]): Slot[][] {
  const ids = new Set(own.map(({ id }) => id));
  const feedersOf = ({ feeds }: Fixture): string[] =>
    feeds.flatMap((feed) => (feed?.takes === 'winner' && ids.has(feed.fixture) ? feed.fixture : []));

  const joins = new Map<string, Join>();
  for (const feeders of own.map(feedersOf)) {
    feeders.forEach((id, side) => joins.set(id, feeders.length === 1 ? 'straight' : side === 0 ? 'down' : 'up'));
  }
  return [...new Set(own.map(({ round }) => round))].map((round) =>
    own
      .filter((fixture) => fixture.round === round)
      .sort((a, b) => a.board - b.board)
      .map((fixture) => ({ fixture, join: joins.get(fixture.id), fed: feedersOf(fixture).length > 0 })),
  );
}
