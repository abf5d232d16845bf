import type { Fixture } from './fixtures';
import type { Entrants, Outline, RoundFixtures, Tournament } from './tournaments';

/** With more, one read of the whole costs less. */
const MOST_ROUNDS = 3;
const ATTEMPTS = 3;

export interface TournamentReads {
  whole(): Promise<Tournament>;
  outline(): Promise<Outline>;
  entrants(): Promise<Entrants>;
  round(round: number): Promise<RoundFixtures>;
}

function idsOf(fixtures: readonly Fixture[]): string {
  return fixtures.map(({ id }) => id).join();
}

/** Null where a round has gained or lost a fixture, since only the whole tells where that stands in the order. */
function withRounds(known: Fixture[], rounds: readonly RoundFixtures[]): Fixture[] | null {
  const formerly = rounds.map(({ round }) => idsOf(known.filter((fixture) => fixture.round === round)));
  const [added, another] = rounds.filter((_, index) => formerly[index] === '');
  if (another || rounds.some((each, index) => each !== added && idsOf(each.fixtures) !== formerly[index])) return null;
  const renewed = new Map(rounds.flatMap(({ fixtures }) => fixtures).map((fixture) => [fixture.id, fixture]));
  return [...known.map((fixture) => renewed.get(fixture.id) ?? fixture), ...(added?.fixtures ?? [])];
}

/** The known tournament with the parts that the outline tags differently. Null if it is better read whole. */
async function patched(known: Tournament, outline: Outline, reads: TournamentReads): Promise<Tournament | null> {
  const tags = new Map(known.tags.rounds.map(({ round, tag }) => [round, tag]));
  const stale = outline.tags.rounds.filter(({ round, tag }) => tags.get(round) !== tag);
  const listed = new Set(outline.tags.rounds.map(({ round }) => round));
  if (stale.length > MOST_ROUNDS) return null;
  const [entrants, rounds] = await Promise.all([
    outline.tags.entrants === known.tags.entrants ? null : reads.entrants(),
    Promise.all(stale.map(({ round }) => reads.round(round))),
  ]);
  const fixtures = withRounds(
    known.fixtures.filter(({ round }) => listed.has(round)),
    rounds,
  );
  for (const { round, tag } of rounds) tags.set(round, tag);
  return (
    fixtures && {
      ...outline,
      entrants: entrants?.entrants ?? known.entrants,
      fixtures,
      tags: {
        entrants: entrants?.tag ?? known.tags.entrants,
        rounds: outline.tags.rounds.map(({ round }) => ({ round, tag: tags.get(round) ?? '' })),
      },
    }
  );
}

/** The tournament as it now stands, at the cost of only those parts that have changed since it was `known`. */
export async function refreshTournament(known: Tournament | undefined, reads: TournamentReads): Promise<Tournament> {
  let latest: Tournament | null | undefined = known;
  // A change between two reads gives parts that do not belong together.
  for (let attempt = 0; latest && attempt < ATTEMPTS; attempt++) {
    const outline = await reads.outline();
    latest = await patched(latest, outline, reads);
    if (latest && JSON.stringify(latest.tags) === JSON.stringify(outline.tags)) return latest;
  }
  return reads.whole();
}
