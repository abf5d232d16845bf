import { ranked } from '../ranking';
import type { PlannedFixture, Section } from './plan';

export interface BracketFixture extends PlannedFixture {
  /** Those who are seated or due. */
  readonly players: readonly [string | null, string | null];
  readonly done: boolean;
  readonly winner: string | null;
  readonly bye: boolean;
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

/**
 * Players rank by the lowest place that they can still finish in, so those who have finished share places by the round
 * that they went out in. Among equals, someone still playing comes first, and in a higher flight before a lower. A bye is no win.
 */
export function bracketPlaces(players: readonly string[], fixtures: readonly BracketFixture[]): BracketPlace[] {
  const exitLevel = exitLevels(fixtures);
  const rows = new Map(
    players.map((player) => [
      player,
      { player, won: 0, lost: 0, section: 'main' as Section, round: 1, out: false, level: 0 },
    ]),
  );
  for (const fixture of fixtures) {
    for (const player of fixture.players) {
      const row = player === null ? undefined : rows.get(player);
      if (!row) continue;
      const won = fixture.winner === player;
      if (fixture.done && !fixture.bye) row[won ? 'won' : 'lost']++;
      // A later fixture of theirs puts the player back in.
      Object.assign(row, {
        section: fixture.section,
        // A deciding final that was not needed is a bye.
        round: fixture.bye && row.section === 'final' ? row.round : fixture.round,
        out: fixture.done,
        level: exitLevel(fixture, won),
      });
    }
  }
  const height = ({ section }: { section: Section }): number => SECTION_ORDER.indexOf(section);
  const places = ranked(
    [...rows.values()],
    (a, b) => b.level - a.level || Number(a.out) - Number(b.out) || (a.out ? 0 : height(b) - height(a)),
  );
  return places.map(({ level: _, ...place }) => place);
}
