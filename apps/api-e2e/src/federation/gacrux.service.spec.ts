import { Desk } from '../testing/desk';
import { gacrux } from '../testing/gacrux';
import { addListed, announce, reportFile } from '../testing/rated-event';
import { useClub } from '../testing/test-club';

const test = useClub();

it.each([
  [300_000, ['BH-C1', 'BH', 'SB', 'WIN']],
  [400_000, ['ARO', 'TPR', 'BH']],
])('Gacrux reads a report with ids from %i and agrees with its pairings and with %j', async (firstId, tiebreaks) => {
  const players: string[] = [];
  for (let at = 0; at < 13; at++)
    players.push(
      await addListed(test, {
        id: firstId + at,
        name: `Family${at}, Given`,
        standard: at < 11 ? 1900 + 40 * (at % 7) : undefined,
      }),
    );
  const estimates = { [players[11]!]: 1950, [players[12]!]: 1500 };
  const desk = await Desk.draft(test, players, { draw: 'rating', rounds: 5, tiebreaks, ratings: estimates });
  await announce(desk, '40/6000+30:900+30');
  await test.root.call('POST', desk.path('fide-ratings'), {});
  const numberOf = (player: string | null) => desk.cup.entrants.findIndex(({ id }) => id === player) + 1;
  for (let round = 1; round <= 5; round++)
    for (const [at, fixture] of (await desk.publish()).open.entries()) {
      const forfeit = round === 2 && at === 1;
      await desk.result(fixture, { winner: [...fixture.players, null][forfeit ? 0 : (at * at + round) % 3], forfeit });
    }

  const file = await reportFile(desk);
  const games = (pairs: number[][]) =>
    pairs
      .filter((pair) => !pair.includes(0))
      .map(String)
      .sort();
  for (let round = 1; round <= 5; round++)
    expect(games(gacrux('pairing', file, '-p', '-n', String(round)).pairs)).toEqual(
      games(desk.round(round).map((each) => each.players.map(numberOf))),
    );
  const theirs = gacrux('tiebreak', file).competitors as { cid: number; rank: number; tiebreakScore: string[] }[];
  const ours = (await desk.standings()).rows.map((row) => [
    numberOf(row.player),
    row.rank,
    row.points,
    ...tiebreaks.map((code) => row.tiebreaks[code]),
  ]);
  expect(theirs.map(({ cid, rank, tiebreakScore }) => [cid, rank, ...tiebreakScore.map(Number)])).toEqual(
    ours.sort((a, b) => a[0]! - b[0]!),
  );
});
