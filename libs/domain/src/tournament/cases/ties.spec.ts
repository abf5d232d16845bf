import {
  allDraw,
  changeRules,
  draw,
  given,
  playOut,
  publish,
  result,
  seedsWin,
  start,
  undo,
  win,
  withdraw,
} from './testing';

describe.each(['swiss', 'round-robin'])('two players of a %s who are level after every tie-break', (format) => {
  const level = (tieRule: 'shared' | 'lot' | 'play-off') => given(start(format, 2, { tieRule })).when(allDraw());

  it('share the place, and neither is the winner', () => {
    const cup = level('shared');
    expect(cup.status).toBe('finished');
    expect(cup.standings).toMatchObject(Array(2).fill({ rank: 1, points: 0.5, decidedBy: null }));
    expect(cup.champion).toBeNull();
  });

  it('are parted by a recorded lot, if that is the rule', () => {
    const cup = level('lot');
    expect(cup.standings).toMatchObject([1, 2].map((rank) => ({ rank, points: 0.5, decidedBy: 'lot' })));
    expect(cup.recorded('lot-drawn')).toMatchObject([{ order: [cup.champion, expect.any(String)] }]);
  });

  it('play off, if that is the rule, before the tournament finishes', () => {
    const cup = level('play-off');
    expect(cup.status).toBe('running');
    expect(cup.open).toMatchObject([{ section: 'play-off' }]);
  });

  it('are placed by their play-off, which adds no points', () => {
    const cup = level('play-off').when(win('p2'));
    expect(cup.standings).toMatchObject([1, 2].map((rank) => ({ rank, points: 0.5, decidedBy: 'play-off' })));
    expect(cup.champion).toBe('p2');
  });

  it('replay a drawn play-off', () => {
    expect(level('play-off').when(draw('p1b1')).fixture('p1b1')).toMatchObject({ status: 'open', replays: 1 });
  });

  it('lose their play-off when a correction parts them', () => {
    const cup = level('play-off').when(win('p2'), result('r1b1', { winner: 'p1', reason: 'Not drawn' }));
    expect(cup.fixtures.map(({ section }) => section)).toEqual(['main']);
    expect(cup.champion).toBe('p1');
  });

  it('get the play-off and its result back when that correction is undone', () => {
    const before = level('play-off').when(win('p2'));
    const after = before.when(result('r1b1', { winner: 'p1', reason: 'Not drawn' }), undo('r1b1'));
    expect(after.fixture('p1b1').match).toBe(before.fixture('p1b1').match);
    expect(after.champion).toBe('p2');
  });

  it('keep their lot through a correction and its undo', () => {
    const before = level('lot');
    const after = before.when(result('r1b1', { winner: 'p1', reason: 'Not drawn' }), undo('r1b1'));
    expect(after.events).not.toContain('lot-drawn');
    expect(after.ranks).toEqual(before.ranks);
  });

  it('end their play-off with a forfeit when one of them withdraws', () => {
    const cup = level('play-off').when(withdraw('p1'));
    expect(cup.fixture('p1b1').result).toMatchObject({ type: 'forfeit', winner: 'p2' });
  });
});

it('a tie below first place is not played off', () => {
  const cup = given(start('round-robin', 3, { league: true, tieRule: 'play-off' }), win('p1'), win('p1'));
  expect(cup.when(allDraw()).status).toBe('finished');
});

it('a play-off is dropped when a round is added to a Swiss', () => {
  const before = given(start('swiss', 4, { rounds: 1, tieRule: 'play-off', tiebreaks: [] }), seedsWin());
  const after = before.when(changeRules({ rounds: 2 }, 'Time left'));
  expect(before.open).toMatchObject([{ section: 'play-off' }]);
  expect(after.open).toEqual([]);
  expect(after.when(publish()).publishedRounds).toBe(2);
});

it('Buchholz values a bye at the player’s own score, capped at half the rounds, and shows its terms', () => {
  expect(given(start('swiss', 3, { rounds: 2, tiebreaks: ['BH'] }), playOut()).workingsOf('p3')).toMatchObject([
    {
      value: 3,
      terms: [
        { round: 1, value: 1, note: 'bye' },
        { round: 2, opponent: 'p1', value: 2 },
      ],
    },
  ]);
});
