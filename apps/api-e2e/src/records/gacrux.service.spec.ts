import { Desk } from '../testing/desk';
import { gacrux } from '../testing/gacrux';
import { lineUp, openMatches, playTeamRound, startTeams } from '../testing/teams';
import { useClub } from '../testing/test-club';

const test = useClub();

const rated = (request: object) => (players: string[]) => ({
  ratings: Object.fromEntries(players.map((id, seed) => [id, 2200 - 17 * seed])),
  ...request,
});
const numberIn = (desk: Desk, player: string | null) => desk.cup.entrants.findIndex(({ id }) => id === player) + 1;
const games = (pairs: number[][]) =>
  pairs
    .filter((pair) => !pair.includes(0))
    .map(String)
    .sort();

async function playRound(desk: Desk) {
  for (const fixture of desk.open) {
    const [white, black] = fixture.players.map((player) => numberIn(desk, player));
    await desk.result(fixture, { winner: [...fixture.players, null][(white! * white! + black! + fixture.round) % 3] });
  }
}

/** Gacrux pairs the next round from the file, and then the club does. */
async function expectSameRound(desk: Desk, format: string) {
  const file = await desk.download(`format=${format}`);
  const { pairs } = gacrux('pairing', file, '-p', '-n', String(desk.cup.published + 1));
  await desk.publish();
  expect(games(pairs)).toEqual(games(desk.round().map(({ players }) => players.map((each) => numberIn(desk, each)))));
}

async function expectSameTable(desk: Desk, format: string) {
  const { competitors } = gacrux('tiebreak', await desk.download(`format=${format}`));
  const theirs = (competitors as { cid: number; rank: number; tiebreakScore: string[] }[]).map(
    ({ cid, rank, tiebreakScore }) => [cid, rank, ...tiebreakScore.map(Number)],
  );
  const ours = (await desk.standings()).rows.map(({ player, rank, points, tiebreaks }) => [
    ...[numberIn(desk, player), rank, points],
    ...desk.cup.rules.tiebreaks.map((code) => tiebreaks[code] ?? 0),
  ]);
  expect(theirs).toEqual(ours.sort((a, b) => a[0]! - b[0]!));
}

it.each([
  ['trf2026', { accelerated: true }],
  ['trf2026', { scoring: { win: 3, draw: 1, loss: 0 } }],
  ['trf16', {}],
])(
  'Gacrux pairs and ranks a Swiss from %s with %j as the club does, through byes, a forfeit and leavers',
  async (format, rules) => {
    const tiebreaks = ['BH-C1', 'BH', 'SB', 'WIN', 'BPG', 'PS', 'ARO'];
    const desk = await Desk.start(test, 13, rated({ rounds: 5, tiebreaks, ...rules }));
    await desk.result(desk.open[0]!, { winner: desk.open[0]!.players[1], forfeit: true });
    await playRound(desk);
    await desk.do('PUT', `entries/${desk.players[3]}/byes/3`, { bye: 'half' });
    await desk.entry(desk.players[5]!, { status: 'withdrawn' });
    for (let round = 2; round <= 5; round++) {
      await expectSameRound(desk, format);
      await playRound(desk);
    }
    await expectSameTable(desk, format);
  },
);

it.each([
  [5, 1],
  [4, 2],
])('Gacrux pairs and ranks a round robin of %i players and %i cycles as the club does', async (size, cycles) => {
  const desk = await Desk.start(test, size, rated({ format: 'round-robin', cycles, tiebreaks: ['WIN', 'SB', 'KS'] }));
  await playRound(desk);
  while (desk.cup.status === 'running') {
    await expectSameRound(desk, 'trf2026');
    await playRound(desk);
  }
  await expectSameTable(desk, 'trf2026');
});

it.each([
  {},
  { primaryScore: 'gamePoints', tiebreaks: ['MPvGP', 'BH-C1', 'EGGSB', 'SSSC'], teamRules: { colourPreferences: 'B' } },
])(
  'Gacrux pairs and ranks a team Swiss with %j as the club does, through a reserve, an empty board and a default',
  async (rules) => {
    const desk = await startTeams(test, 11, { rounds: 5, tiebreaks: ['MPvGP', 'EMGSB-C1', 'BH-C1'], ...rules });
    const [first, second] = openMatches(desk);
    await lineUp(desk, first!, 0, [1, 2, null, 4]);
    await desk.do('POST', `fixtures/${second!.id}/awards`, {
      board: null,
      losers: [second!.players[0]],
      reason: 'Snow',
    });
    await playTeamRound(desk);
    await desk.do('PUT', `entries/${desk.players[3]}/byes/3`, { bye: 'half' });
    for (let round = 2; round <= 5; round++) {
      await expectSameRound(desk, 'trf2026');
      await playTeamRound(desk);
    }
    await expectSameTable(desk, 'trf2026');
  },
);
