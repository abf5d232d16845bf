import {
  allDraw,
  draw,
  finishEarly,
  given,
  nextRound,
  publish,
  seedsWin,
  start,
  voidRound,
  win,
  winByForfeit,
} from './testing';

describe.each(['swiss', 'lives', 'round-robin'])('voiding the latest round of a %s', (format) => {
  const afterRoundOne = () => given(start(format, 4, { rounds: 3 }), seedsWin());
  const inRoundTwo = () => afterRoundOne().when(publish(), win('p1'));

  it('takes back its games, finished or not', () => {
    const cup = inRoundTwo().when(voidRound(2, 'Wrong sheet'));
    expect(cup.publishedRounds).toBe(1);
    expect(cup.open).toEqual([]);
    expect(cup.points).toEqual(afterRoundOne().points);
  });

  it('lets it be published afresh, with new matches and no board marked as changed', () => {
    const before = inRoundTwo();
    const after = before.when(voidRound(2, 'Wrong sheet'), publish());
    expect(after.round(2)).toMatchObject(Array(2).fill({ status: 'open', changed: false }));
    expect(after.round(2).map(({ match }) => match)).not.toContain(before.fixture('r2b1').match);
  });

  it('needs a reason', () => {
    expect(inRoundTwo().refusalOf(voidRound(2))).toBe('amendment-needs-reason');
  });

  it('does not reach an earlier round', () => {
    expect(inRoundTwo().refusalOf(voidRound(1, 'Wrong sheet'))).toBe('not-the-latest-round');
  });

  it('reopens a tournament that was finished early', () => {
    expect(afterRoundOne().when(finishEarly(), voidRound(1, 'Wrong sheet')).status).toBe('running');
  });
});

it('a result meant for a voided Swiss board cannot land on the one that replaces it', () => {
  const cup = given(start('swiss', 4), nextRound()).when(voidRound(2, 'Wrong sheet'), publish());
  expect(cup.refusalOf(draw('r2b1'))).toBe('fixture-not-found');
});

it('voiding a Swiss round brings back those whom it marked absent', () => {
  const cup = given(start('swiss', 4), winByForfeit('p1')).when(voidRound(1, 'Wrong sheet'));
  expect(cup.statusOf('p3')).toBe('active');
});

it('voiding the last round drops the play-off that followed it', () => {
  const cup = given(start('round-robin', 2, { tieRule: 'play-off' }), allDraw()).when(voidRound(1, 'Wrong sheet'));
  expect(cup.fixtures.map(({ section }) => section)).toEqual(['main']);
});

it.each([
  ['knockout', {}],
  ['double-elimination', {}],
  ['consolation', {}],
  ['round-robin', { league: true }],
])('a %s with the rules %j has no round to void', (format, rules) => {
  expect(given(start(format, 4, rules)).refusalOf(voidRound(1, 'Wrong sheet'))).toBe('not-in-this-format');
});
