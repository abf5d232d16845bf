import {
  changeFixture,
  checkRevision,
  draftRound,
  draw,
  finishEarly,
  given,
  publish,
  report,
  result,
  seedsWin,
  start,
  win,
} from './testing';

describe('a Swiss game that was played with the colours reversed', () => {
  function reversed() {
    const cup = given(start('swiss', 4));
    const white = cup.fixture('r1b1').players[0]!;
    return { white, cup: cup.when(result('r1b1', { winner: white, reversed: true }), seedsWin()) };
  }

  it('keeps its result', () => {
    const { cup, white } = reversed();
    expect(cup.points[white]).toBe(1);
  });

  it('gives the next round the colours that were played', () => {
    const { cup, white } = reversed();
    expect(cup.when(draftRound()).explanationOf(white)).toMatchObject({
      points: 1,
      colours: ['black'],
      wants: { colour: 'white' },
    });
  });
});

describe('an adjourned game', () => {
  const adjourned = (format = 'swiss') =>
    given(start(format, 4, { rounds: 2 }), win('p2'), changeFixture('r1b1', { adjourned: true }));
  const afterTheLastRound = () => adjourned().when(publish(), draw('r2b1'), draw('r2b2'));

  it.each(['swiss', 'lives', 'round-robin'])('does not hold up the next round of a %s', (format) => {
    expect(adjourned(format).refusalOf(publish())).toBeNull();
  });

  it.each(['swiss', 'lives', 'round-robin'])('holds up the next round of a %s again when it is resumed', (format) => {
    const cup = adjourned(format).when(changeFixture('r1b1', { adjourned: false }));
    expect(cup.refusalOf(publish())).toBe('round-unfinished');
  });

  it.each(['p1', 'p3'])('counts as a draw for %s when the next round is paired', (player) => {
    expect(adjourned().when(draftRound()).explanationOf(player)?.points).toBe(0.5);
  });

  it('keeps the tournament from finishing', () => {
    const cup = afterTheLastRound();
    expect(cup.status).toBe('running');
    expect(cup.refusalOf(finishEarly())).toBe('games-unfinished');
  });

  it('finishes the tournament with its result', () => {
    expect(afterTheLastRound().when(draw('r1b1')).status).toBe('finished');
  });
});

it('a game that has a result cannot be adjourned', () => {
  const cup = given(start('swiss', 4), win('p1'));
  expect(cup.refusalOf(changeFixture('r1b1', { adjourned: true }))).toBe('fixture-has-result');
});

describe.each(['swiss', 'round-robin'])('an award of less than the whole point in a %s', (format) => {
  it.each([
    ['0–0', ['p1', 'p2'], { p1: 0, p2: 0 }],
    ['½–0', ['p2'], { p1: 0.5, p2: 0 }],
  ])('scores %s', (_, losers, points) => {
    expect(given(start(format, 2)).when(result('r1b1', { winner: null, losers })).points).toEqual(points);
  });

  it('marks nobody absent', () => {
    const cup = given(start(format, 2)).when(result('r1b1', { winner: null, losers: ['p1', 'p2'] }));
    expect(cup.standings.map(({ status }) => status)).toEqual(['active', 'active']);
  });
});

describe('an arbiter who has not seen the last change to a board', () => {
  it.each([
    ['a result', win('p1')],
    ['an adjournment', changeFixture('r1b1', { adjourned: true })],
  ])('gets a conflict after %s', (_, change) => {
    const seen = given(start('swiss', 4));
    expect(seen.when(change).refusalOf(checkRevision('r1b1', seen.fixture('r1b1').revision))).toBe('board-changed');
  });

  it('gets no conflict after a player’s report', () => {
    const seen = given(start('swiss', 4));
    const reported = seen.when(report('r1b1', 'p1', { winner: 'p1' }));
    expect(reported.refusalOf(checkRevision('r1b1', seen.fixture('r1b1').revision))).toBeNull();
  });
});
