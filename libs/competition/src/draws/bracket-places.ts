import { ranked } from '../ranking';
import type { PlannedFixture, Section } from './plan';

export interface BracketFixture extends PlannedFixture {
  /** Those who are seated or due. */
  readonly players: readonly [string | null, string | null];
  readonly done: boolean;
  readonly winner: string | null;
  readonly bye: boolean;
  /** One of its players did not come, or neither. */
  readonly forfeited: boolean;
}

export interface BracketPlace {
  readonly player: string;
  readonly rank: number;
  readonly won: number;
  readonly lost: number;
  /** The last that the player reached. */
  readonly section: Section;
  readonly round: number;
  readonly out: boolean;
  /** The player won the last match of `section`. */
  readonly wonSection: boolean;
}

/** Leaves room between rounds for a fixture's winner, and for the third-place match just below the final. */
const ROUND_STEP = 4;
const SECTION_STEP = 1000;
const SECTION_ORDER: readonly Section[] = ['last-chance', 'consolation', 'lower', 'main', 'final', 'play-off'];

/** How high it places a player to go out by winning or losing each fixture. */
function exitLevels(fixtures: readonly PlannedFixture[]): (fixture: PlannedFixture, won: boolean) => number {
  const nextFor = new Map<string, PlannedFixture>();
  for (const fixture of fixtures) {
    for (const source of fixture.sources) if (source && 'loserOf' in source) nextFor.set(source.loserOf, fixture);
  }
  const mainRounds = fixtures.findLast(({ section }) => section === 'main')?.round ?? 0;
  const levelOf = ({ section, round }: PlannedFixture): number =>
    section === 'third-place'
      ? SECTION_STEP * SECTION_ORDER.indexOf('main') + ROUND_STEP * mainRounds - 2
      : SECTION_STEP * SECTION_ORDER.indexOf(section) + ROUND_STEP * round;
  // Someone who leaves instead of taking their second chance ranks as if they had lost it.
  const lostAt = (fixture: PlannedFixture): number => {
    const next = nextFor.get(fixture.id);
    return next ? lostAt(next) : levelOf(fixture);
  };
  return (fixture, won) => (won ? levelOf(fixture) + 1 : lostAt(fixture));
}

/** A disqualified player ranks below everyone. A withdrawn one cannot win a flight by a bye. */
export interface Leavers {
  readonly disqualified: ReadonlySet<string | null>;
  readonly withdrawn: ReadonlySet<string | null>;
}

interface Run extends Omit<BracketPlace, 'rank'> {
  readonly level: number;
  /** The player did not come to the last match that had two players. */
  readonly missed: boolean;
  /** The fixture that put the player out for not coming, if nobody won it. */
  readonly deserted: string | null;
}

/** How far each player has come. A bye is not a win, and a bye in a final gives no title to a player who has left. */
function runsOf(players: readonly string[], fixtures: readonly BracketFixture[], leavers: Leavers): Run[] {
  const exitLevel = exitLevels(fixtures);
  const feeders = new Set(
    fixtures.flatMap(({ sources }) => sources.map((source) => source && 'winnerOf' in source && source.winnerOf)),
  );
  const start = { won: 0, lost: 0, section: 'main', round: 1, out: false, wonSection: false, level: 0 } as const;
  const runs = new Map<string | null, Run>(
    players.map((player) => [player, { player, ...start, missed: false, deserted: null }]),
  );
  for (const fixture of fixtures) {
    const { id, section, done, bye, winner } = fixture;
    const decided = done && !bye;
    for (const run of fixture.players.flatMap((player) => runs.get(player) ?? [])) {
      const { player } = run;
      // A deciding final that was not needed is a bye.
      const needless = bye && run.section === 'final';
      const missed = decided ? fixture.forfeited && winner !== player : run.missed;
      const unclaimed = bye && !needless && !feeders.has(id) && (missed || leavers.withdrawn.has(player));
      const won = winner === player && !unclaimed;
      const unwon = decided && missed && (winner === null || leavers.disqualified.has(winner));
      // Fixtures come in order of play, so a player's later fixture overwrites `out`.
      runs.set(player, {
        player,
        won: run.won + Number(decided && won),
        lost: run.lost + Number(decided && !won),
        section,
        round: needless ? run.round : fixture.round,
        out: done,
        wonSection: won && !feeders.has(id) && !leavers.disqualified.has(player),
        level: exitLevel(fixture, won),
        missed,
        deserted: unclaimed || unwon ? id : null,
      });
    }
  }
  return [...runs.values()];
}

/**
 * Players rank by the lowest place that they can still finish in, so those who have finished share places by the round
 * that they went out in. Among equals, someone still playing comes first, and in a higher flight before a lower.
 *
 * Nobody gains by staying away. Those who leave a match without a winner come last in their round, and below the place
 * that its winner would have taken, which may so stay empty. The disqualified come last of all.
 */
export function bracketPlaces(
  players: readonly string[],
  fixtures: readonly BracketFixture[],
  leavers: Leavers,
): BracketPlace[] {
  const barred = ({ player }: Run): number => Number(leavers.disqualified.has(player));
  const absent = ({ deserted }: Run): number => Number(deserted !== null);
  const height = ({ section, out }: Run): number => (out ? 0 : SECTION_ORDER.indexOf(section));
  const order = ranked(
    runsOf(players, fixtures, leavers),
    (a, b) =>
      barred(a) - barred(b) ||
      b.level - a.level ||
      Number(a.out) - Number(b.out) ||
      absent(a) - absent(b) ||
      height(b) - height(a),
  );
  let place = 0;
  return [...new Set(order.map(({ rank }) => rank))].flatMap((rank) => {
    const tier = order.filter((run) => run.rank === rank);
    const winnersMissing = new Set(tier.flatMap((run) => (barred(run) ? [] : (run.deserted ?? [])))).size;
    const roundBegins = order.find(({ level }) => level === tier[0]?.level)?.rank ?? rank;
    place = Math.min(players.length, Math.max(rank, place + 1, roundBegins + winnersMissing));
    return tier.map(({ level: _, missed: __, deserted: ___, ...run }) => ({ ...run, rank: place }));
  });
}
