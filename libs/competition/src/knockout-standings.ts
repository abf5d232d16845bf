import { ranked } from './ranking';

export interface BracketFixture {
  readonly round: number;
  readonly players: readonly [string | null, string | null];
  readonly winner: string | null;
  readonly bye: boolean;
}

export interface Standing {
  readonly player: string;
  readonly rank: number;
  readonly points: number;
  readonly won: number;
  readonly lost: number;
  readonly round: number;
  readonly out: boolean;
}

/**
 * Those still in come first, by matches won; the rest by the round that they went out in. A bye is no win.
 * `fixtures` is in order of rounds.
 */
export function knockoutStandings(players: readonly string[], fixtures: readonly BracketFixture[]): Standing[] {
  const rows = new Map(players.map((player) => [player, { player, won: 0, lost: 0, round: 1, out: false }]));
  const final = fixtures.at(-1);
  for (const fixture of fixtures) {
    for (const player of fixture.players) {
      const row = player === null ? undefined : rows.get(player);
      if (!row) continue;
      const decided = fixture.winner !== null;
      if (decided && !fixture.bye) row[fixture.winner === player ? 'won' : 'lost']++;
      row.round = fixture.round;
      // A winner's next fixture puts them back in. After a correction that kept later matches, there may be none.
      row.out = decided && !(fixture === final && fixture.winner === player);
    }
  }
  return ranked(
    [...rows.values()].map((row) => ({ ...row, points: row.won })),
    (a, b) => Number(a.out) - Number(b.out) || (a.out ? b.round - a.round : b.won - a.won),
  );
}
