import { bringBack, given, nextRound, publish, result, setBye, setUp, start, win, winByForfeit } from './testing';

describe('the pairing bye', () => {
  it.each(['swiss', 'lives'])('goes to the lowest seed in the first round of an odd %s field', (format) => {
    const cup = given(setUp(format, 5)).when(publish());
    expect(cup.fixtures.filter(({ bye }) => bye)).toMatchObject([{ winner: 'p5' }]);
  });

  it('goes to nobody twice, and never to someone who has won by forfeit', () => {
    const cup = given(start('swiss', 5, { rounds: 3 }), winByForfeit('p4'), bringBack('p2'));
    const byes = cup.when(nextRound(), nextRound()).fixtures.flatMap(({ bye, winner }) => (bye ? [winner] : []));
    expect(new Set(byes).size).toBe(3);
    expect(byes).not.toContain('p4');
  });

  it('is worth a win', () => {
    expect(given(start('swiss', 3)).points.p3).toBe(1);
  });

  it('is worth what the scoring says, where it names a value', () => {
    const scoring = { win: 1, draw: 0.5, loss: 0, pairingBye: 0.5 };
    expect(given(start('swiss', 3, { scoring })).points.p3).toBe(0.5);
  });

  it('cannot be given a result', () => {
    expect(given(start('swiss', 3)).refusalOf(result('r1b2', { winner: 'p3' }))).toBe('fixture-is-bye');
  });
});

describe('a requested bye', () => {
  it.each([
    ['zero', 0],
    ['half', 0.5],
    ['full', 1],
  ] as const)('of the kind %s leaves its player unpaired, and is worth %d', (bye, points) => {
    const cup = given(setUp('swiss', 5), setBye('p1', 1, bye)).when(publish());
    expect(cup.gameOf('p1', 1)).toBeUndefined();
    expect(cup.roundsOf('p1')).toEqual([{ type: 'bye', bye }]);
    expect(cup.points.p1).toBe(points);
  });

  it('is refused beyond the limit of half-point byes', () => {
    const cup = given(setUp('swiss', 5, { byeLimit: 1 }), setBye('p1', 1, 'half'));
    expect(cup.refusalOf(setBye('p1', 2, 'half'))).toBe('bye-limit');
  });

  it('of a full point does not count towards the limit', () => {
    const cup = given(setUp('swiss', 5, { byeLimit: 1 }), setBye('p1', 1, 'half'));
    expect(cup.when(setBye('p1', 2, 'full'), publish(), nextRound()).points.p1).toBe(1.5);
  });

  it('is limited to two half points unless the rules say otherwise', () => {
    const cup = given(setUp('swiss', 8), setBye('p1', 1, 'half'), setBye('p1', 2, 'half'));
    expect(cup.refusalOf(setBye('p1', 3, 'half'))).toBe('bye-limit');
  });

  it('is recorded once when it is given twice', () => {
    expect(given(setUp('swiss', 4), setBye('p1', 1, 'half')).when(setBye('p1', 1, 'half')).events).toEqual([]);
  });

  it('can be taken away, and its player is then paired', () => {
    const cup = given(setUp('swiss', 4), setBye('p1', 1, 'half')).when(setBye('p1', 1, null), publish());
    expect(cup.gameOf('p1', 1)).toMatchObject({ status: 'open' });
  });

  it.each([
    ['a round in which its player is paired', 'p1', 1, 'already-paired'],
    ['a round after the last', 'p1', 4, 'no-such-round'],
    ['someone who is not entered', 'p9', 2, 'not-entered'],
  ])('is refused for %s', (_, player, round, code) => {
    expect(given(start('swiss', 4, { rounds: 3 })).refusalOf(setBye(player, round, 'half'))).toBe(code);
  });

  it.each(['knockout', 'double-elimination', 'consolation', 'round-robin'])('is refused in a %s', (format) => {
    expect(given(setUp(format, 4)).refusalOf(setBye('p1', 1, 'half'))).toBe('not-in-this-format');
  });
});

describe('a bye in a bracket', () => {
  it.each(['knockout', 'double-elimination', 'consolation'])('goes to the best seeds of a %s', (format) => {
    const byes = given(start(format, 5))
      .round(1)
      .filter(({ bye }) => bye);
    expect(byes.map(({ winner }) => winner)).toEqual(['p1', 'p2', 'p3']);
  });

  it('opens the next match at once when both of its players had one', () => {
    expect(given(start('knockout', 5)).fixture('r2b2')).toMatchObject({ status: 'open', players: ['p2', 'p3'] });
  });

  it('is not a win', () => {
    expect(given(start('knockout', 3)).standingOf('p1')).toMatchObject({ won: 0, points: 0 });
  });

  it('moves a loser on at once in the lower bracket', () => {
    const cup = given(start('double-elimination', 5)).when(win('p4'));
    expect(cup.fixture('l1b1')).toMatchObject({ bye: true, winner: 'p5' });
  });

  it('moves a loser through a chain of byes in the lower bracket', () => {
    const cup = given(start('double-elimination', 5), win('p4')).when(win('p1'));
    expect(cup.fixture('l1b2').winner).toBeNull();
    expect(cup.fixture('l2b2').winner).toBe('p4');
    expect(cup.fixture('l3b1').players[1]).toBe('p4');
  });
});
