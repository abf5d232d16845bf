import fc from 'fast-check';
import { crosstableOf, standingsOf, tournament, TournamentDecision } from '@scorebook/domain';
import { listedSetup, listResults, roundNumberOf, type ListedBye, type ListedRow } from './list-results';

const STAMP = { stream: 'tournament:t', version: 1, at: '2026-01-01T00:00:00.000Z', actor: 'root' };

function listed(rows: ListedRow[], byes: ListedBye[] = []) {
  const setup = listedSetup('chess', 'standard', rows[0]!);
  if (!setup.ok) throw new Error(setup.refusal.code);
  const decision = new TournamentDecision(
    tournament.evolve(null, { type: 'tournament.created', data: setup.value }, STAMP),
    '',
  );
  listResults(decision, rows, byes);
  return decision.state;
}

/** `ab` is a win of a over b, and `ab2` one in round 2. */
function wins(games: string): ListedRow[] {
  return games.split(' ').map(([winner, loser, round]) => ({
    players: [winner!, loser!],
    round: Number(round ?? 0),
    playedOn: null,
    length: 1,
    result: { winner: 0, forfeit: false, score: null },
  }));
}

const placesIn = (games: string) =>
  standingsOf(listed(wins(games)))
    .map(({ rank, player }) => `${rank}${player}`)
    .sort()
    .join(' ');

it('gives each player of a list the points of their own rows, whatever the rounds are', () => {
  const row = fc.record({
    players: fc.shuffledSubarray([...'abcdef'], { minLength: 2, maxLength: 2 }).map(([a, b]) => [a!, b!] as const),
    round: fc.nat(4),
    playedOn: fc.constant(null),
    length: fc.constant(1),
    result: fc.record({ winner: fc.constantFrom(0, 1, null), forfeit: fc.boolean(), score: fc.constant(null) }),
  });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 30 }), (rows) => {
      const state = listed(rows);
      expect(state.status).toBe('finished');
      for (const { player, points, won, drawn, lost } of standingsOf(state)) {
        const own = rows.filter(({ players }) => players.includes(player));
        const earned = own.map(({ players, result: { winner, forfeit } }) =>
          winner === null ? (forfeit ? 0 : 0.5) : Number(players[winner] === player),
        );
        expect({ points, games: won + drawn + lost }).toEqual({
          points: earned.reduce((a, b) => a + b),
          games: own.length,
        });
      }
      const entries = crosstableOf(state).players.flatMap(({ rounds }) => rounds);
      expect(entries.filter((entry) => entry && (entry.type === 'bye' || entry.colour))).toEqual([]);
    }),
    { seed: 14 },
  );
});

it.each([
  ['a knockout with byes', 'de1 ad2 bc2 ab3', '1a 2b 3c 3d 5e'],
  ['a knockout without rounds', 'de da bc bd', '1b 2d 3a 3c 5e'],
  ['a knockout that begins with its final', 'bd bc da de', '1b 2d 3a 3c 5e'],
  ['a knockout with a match for third place', 'ad bc ab dc', '1a 2b 3d 4c'],
  ['one player against all', 'ab ac ad', '1a 2b 2c 2d'],
  ['a ring of wins', 'ab bc cd da', '1a 1b 1c 1d'],
])('places the players of %s', (_, games, places) => {
  expect(placesIn(games)).toBe(places);
});

it('counts the byes that a list gives, and no others', () => {
  const state = listed(wins('ab1 ac2'), [{ player: 'c', round: 1, bye: 'half' }]);
  expect(standingsOf(state).map(({ player, points }) => `${player} ${points}`)).toEqual(['a 2', 'c 0.5', 'b 0']);
});

it.each([
  ['3', 3],
  ['3.2', 3],
  ['R3', 3],
  ['3. forduló', 3],
  ['1/4', 0],
  ['Last 16', 0],
  ['2019', 0],
  [null, 0],
])('reads the round %s as number %i', (label, round) => {
  expect(roundNumberOf(label)).toBe(round);
});
