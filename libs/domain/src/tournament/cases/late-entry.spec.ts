import {
  beginOnline,
  bringBack,
  enterLate,
  given,
  nextRound,
  playOut,
  setBye,
  setUp,
  start,
  win,
  withdraw,
} from './testing';

describe.each(['swiss', 'lives'])('a late entrant to a %s', (format) => {
  const inRoundTwo = () => given(start(format, 6, { rounds: 5, lateByes: 1, lives: 3 }), nextRound());

  it('gets half a point for as many missed rounds as the rules allow, and nothing for the others', () => {
    expect(inRoundTwo().when(enterLate('late')).roundsOf('late')).toMatchObject([{ bye: 'half' }, { bye: 'zero' }]);
  });

  it('is paired in the next round', () => {
    expect(inRoundTwo().when(enterLate('late'), nextRound()).gameOf('late', 3)).toBeDefined();
  });

  it('gets no fresh credit for rounds missed after leaving', () => {
    const cup = inRoundTwo().when(enterLate('late'), withdraw('late'), nextRound(), bringBack('late'));
    expect(cup.roundsOf('late')).toMatchObject([{ bye: 'half' }, { bye: 'zero' }, { bye: 'zero' }]);
  });

  it('cannot be entered again after leaving', () => {
    const cup = inRoundTwo().when(enterLate('late'), withdraw('late'));
    expect(cup.refusalOf(enterLate('late'))).toBe('already-entered');
  });

  it('loses the credit when the arbiter takes that bye away', () => {
    expect(inRoundTwo().when(enterLate('late'), setBye('late', 1, null)).points.late).toBe(0);
  });

  it('is seeded by rating', () => {
    const cup = given(start(format, 3, { ratings: { p1: 2000, p2: 1800, p3: 1600 } }));
    expect(cup.when(enterLate('late', { rating: 1900 })).players).toEqual(['p1', 'late', 'p2', 'p3']);
  });

  it('is seeded last without a rating', () => {
    const cup = given(start(format, 2, { ratings: { p1: 2000 } }));
    expect(cup.when(enterLate('late')).players).toEqual(['p1', 'p2', 'late']);
  });
});

describe('a late entrant to a round robin', () => {
  it('takes the place of the bye in an odd field, and makes up the rounds already published', () => {
    const cup = given(start('round-robin', 5), nextRound()).when(enterLate('late'));
    expect(cup.fixturesOf('late').map(({ status }) => status)).toEqual([
      'open',
      'open',
      'waiting',
      'waiting',
      'waiting',
    ]);
  });

  it('meets everyone', () => {
    const cup = given(start('round-robin', 5)).when(enterLate('late'), playOut());
    expect(cup.points).toEqual({ p1: 5, p2: 4, p3: 3, p4: 2, p5: 1, late: 0 });
  });

  it('finds no place in an even field', () => {
    expect(given(start('round-robin', 4)).refusalOf(enterLate('late'))).toBe('no-place-left');
  });
});

describe.each(['knockout', 'double-elimination', 'consolation'])('a late entrant to a %s', (format) => {
  it('takes the place of the lowest seed’s bye', () => {
    const cup = given(start(format, 6)).when(enterLate('late'));
    expect(cup.gameOf('late', 1)).toMatchObject({ status: 'open', players: ['p2', 'late'] });
  });

  it('finds no place when no bye is left', () => {
    expect(given(start(format, 7), enterLate('late')).refusalOf(enterLate('later'))).toBe('no-place-left');
  });

  it('sends a match that rests on the bye back to waiting', () => {
    const cup = given(start(format, 3), win('p2')).when(enterLate('late'));
    expect(cup.fixture('r2b1').status).toBe('waiting');
  });

  it('finds no place once the match that rests on the bye has begun', () => {
    const cup = given(start(format, 3), win('p2'), beginOnline('r2b1'));
    expect(cup.refusalOf(enterLate('late'))).toBe('no-place-left');
  });
});

describe('a late entry is refused', () => {
  it('before the start', () => {
    expect(given(setUp('swiss', 4)).refusalOf(enterLate('late'))).toBe('not-running');
  });

  it('after the finish', () => {
    expect(given(start('swiss', 4), playOut()).refusalOf(enterLate('late'))).toBe('not-running');
  });
});
