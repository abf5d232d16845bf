import type { PlannedFixture } from '@scorebook/competition';

export function sameMembers(first: readonly unknown[], second: readonly unknown[]): boolean {
  return (
    first.length === second.length &&
    first.every((each) => second.includes(each)) &&
    second.every((each) => first.includes(each))
  );
}

/** The fixtures of each play-off among those of one stage. */
export function playOffsAmong<Fixture extends PlannedFixture>(fixtures: readonly Fixture[]): Fixture[][] {
  const all = fixtures.filter(({ section }) => section === 'play-off');
  return [...new Set(all.map(({ tie }) => tie))].map((tie) => all.filter((fixture) => fixture.tie === tie));
}

export function playOffEntrants(fixtures: readonly PlannedFixture[]): string[] {
  return fixtures
    .filter(({ section }) => section === 'play-off')
    .flatMap(({ sources }) => sources.flatMap((source) => (source && 'player' in source ? source.player : [])));
}
