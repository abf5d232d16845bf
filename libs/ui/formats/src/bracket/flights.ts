import type { Fixture, Section } from '@scorebook/contracts';

/** Which way the line from a fixture runs to its winner's next one. */
export type Join = 'down' | 'up' | 'straight';

export interface Slot {
  readonly fixture: Fixture;
  readonly join: Join | undefined;
  /** Whether a line arrives from the round before. */
  readonly fed: boolean;
}

/** The rounds of one section, each from top to bottom. */
export function flightOf(fixtures: readonly Fixture[], section: Section): Slot[][] {
  const own = fixtures.filter((fixture) => fixture.section === section);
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
