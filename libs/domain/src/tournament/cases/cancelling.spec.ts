import { cancel, given, playOut, reinstate, setUnrated, setUp, start, win } from './testing';

describe.each(['swiss', 'round-robin', 'knockout', 'consolation', 'groups-knockout'])('a cancelled %s', (format) => {
  const running = () => given(start(format, 8), win('p1'));

  it('is over, with its results and without open games, a winner or season points', () => {
    const cup = running().when(cancel());
    expect([cup.status, cup.open, cup.champion, cup.placings]).toEqual(['finished', [], null, []]);
    expect(cup.standingOf('p1')).toMatchObject({ won: 1, remaining: 0 });
  });

  it('goes on with new matches when that is taken back', () => {
    const [before, after] = [running(), running().when(cancel(), reinstate())];
    expect(after.open.map(({ id, players }) => [id, players])).toEqual(
      before.open.map(({ id, players }) => [id, players]),
    );
    expect(after.open[0]?.match).not.toBe(before.open[0]?.match);
    expect(after.when(playOut()).champion).toBe('p1');
  });

  it('loses its winner if it had finished, and gets them back', () => {
    const cup = running().when(playOut(), cancel());
    expect([cup.champion, cup.when(reinstate()).champion]).toEqual([null, 'p1']);
  });
});

it('does not cancel a draft, nor a tournament twice', () => {
  expect(given(setUp('swiss', 4)).refusalOf(cancel())).toBe('cancelling-a-draft');
  expect(given(start('swiss', 4), cancel()).refusalOf(cancel())).toBe('tournament-cancelled');
});

it('needs a reason to make a started tournament unrated', () => {
  const cup = given(start('swiss', 4));
  expect(cup.refusalOf(setUnrated(true))).toBe('rating-change-needs-reason');
  expect(cup.when(setUnrated(true, 'Odds games'), setUnrated(true)).events).toEqual(['rating-set']);
});
