import type { Prizes } from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';

const test = useClub();

const column = (csv: string, index: number) =>
  csv
    .trim()
    .split('\r\n')
    .slice(1)
    .map((line) => line.split(',')[index]);

async function placePrizes(desk: Desk) {
  const items = [1, 2, 3].map((place) => ({ label: `Place ${place}`, rule: { type: 'place', place } }));
  await test.root.call('PUT', desk.path('prizes'), { items });
  const prizes = await test.root.get<Prizes>(desk.path('prizes'));
  return prizes.items.map(({ winners }) => winners.map(({ id }) => desk.players.indexOf(id) + 1));
}

it('gives no first prize after a double forfeit in the final, and leaves the third with its winners', async () => {
  const desk = await (await Desk.start(test, 4, { format: 'knockout' })).finishGames();
  await desk.result({ id: 'r2b1' }, { winner: null, forfeit: true });
  expect(desk.cup).toMatchObject({ status: 'finished', winner: null });
  expect(await placePrizes(desk)).toEqual([[], [1, 2], [3, 4]]);
});

it('gives no prize to a player who never came', async () => {
  const desk = await Desk.start(test, 4, { format: 'knockout' });
  await desk.result({ id: 'r1b1' }, { winner: desk.players[0], forfeit: true });
  await (await desk.finishGames()).finishGames();
  expect(await placePrizes(desk)).toEqual([[1], [2], [3]]);
});

it('downloads a round’s standings as they were published, and as corrected', async () => {
  const desk = await (await Desk.start(test, 4)).nextRound();
  await desk.result({ id: 'r1b1' }, { winner: null, reason: 'It was a draw' });
  expect(column(await desk.download('format=csv&round=1&as=published'), 2)).toEqual(['1', '1', '0', '0']);
  expect(column(await desk.download('format=csv&round=1'), 2)).toEqual(['1', '0.5', '0.5', '0']);
});

it.each([
  [{ kind: 'draughts', variant: 'english', scoring: { win: 2, draw: 1, loss: 0 } }, false, ['2b2', '1w0']],
  [{ kind: 'draughts', variant: 'international', scoring: { win: 2, draw: 1, loss: 0 } }, true, ['2w1', '1b1']],
  [{ kind: 'chess' }, true, ['2w=', '1b=']],
  [{ kind: 'backgammon' }, false, ['2 1', '1 0']],
])('writes the real colours and points of %j in the crosstable’s CSV', async (game, drawn, cells) => {
  const desk = await (await Desk.start(test, 2, { format: 'round-robin', ...game })).finishGames(drawn);
  expect(column(await test.root.get<string>(desk.path('crosstable/download')), 4)).toEqual(cells);
});
