import { scoreGames, type ArenaGame } from './score';

const OUTCOMES = { w: 'win', d: 'draw', l: 'loss' } as const;

/** Such as `w`, `bw` for a berserk win, or `d19` for a draw in 19 plies. A game has 50 unless it says so. */
function pointsOf(games: string, streaks = true) {
  const read = (text: string): ArenaGame => {
    const [, berserk, outcome, plies] = /^(b?)([wdl])(\d*)$/.exec(text)!;
    return { outcome: OUTCOMES[outcome as 'w'], berserk: berserk === 'b', plies: Number(plies || 50) };
  };
  return scoreGames(games.split(' ').map(read), streaks).map(({ points }) => points);
}

it('scores the worked example: win, win, berserk win, draw, loss, draw, win make 13', () => {
  expect(pointsOf('w w bw d l d w')).toEqual([2, 2, 5, 2, 0, 0, 2]);
});

it.each([
  ['a streak goes on while the wins do', 'w w w w l w w w', [2, 2, 4, 4, 0, 2, 2, 4]],
  ['a draw under 20 plies scores nothing, even on a streak', 'w w d19 w d20', [2, 2, 0, 2, 1]],
  ['a further draw scores only from 60 plies', 'd d59 d60 l d', [1, 0, 1, 0, 0]],
  ['a win ends a run of draws', 'd w d', [1, 2, 1]],
  ['berserk gains a point only for a win of 14 plies', 'bw13 bl bw14 bd', [2, 0, 3, 1]],
])('%s', (_, games, points) => {
  expect(pointsOf(games)).toEqual(points);
});

it('doubles nothing without streaks', () => {
  expect(pointsOf('w w bw d', false)).toEqual([2, 2, 3, 1]);
});

it('takes a game whose length is unknown for a full one', () => {
  const draw = { outcome: 'draw', berserk: false } as const;
  expect(scoreGames([draw, draw], true).map(({ points }) => points)).toEqual([1, 1]);
});
