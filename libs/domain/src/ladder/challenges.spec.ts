import { pathOf } from '@scorebook/formats-ladder';
import * as domain from '../index';
import { ARBITER, dayAfter, player, TestLadder } from './testing/test-ladder';

const CANCEL = { answer: 'cancel', note: 'note', begun: new Set<string>() } as const;

describe('the worked example on A B C D E', () => {
  it('puts E on the rung of B, and those between one down', () => {
    expect(new TestLadder().play('E', 'B', 'E').rungs).toBe('AEBCD');
  });

  it('swaps the two where the rules say so', () => {
    expect(new TestLadder('ABCDE', { onWin: 'swap' }).play('E', 'B', 'E').rungs).toBe('AECDB');
  });

  it('puts E just below B after a draw under that rule', () => {
    expect(new TestLadder('ABCDE', { onDraw: 'below' }).play('E', 'B', null).rungs).toBe('ABECD');
  });
});

describe('a result', () => {
  it.each([
    ['a loss', {}, 'B', 'B', 'ABCDE'],
    ['a draw', {}, 'B', null, 'ABCDE'],
    ['a draw that is worth a rung', { onDraw: 'up-one' }, 'B', null, 'ABCED'],
    ['such a draw with the player just above', { onDraw: 'up-one' }, 'D', null, 'ABCDE'],
  ] as const)('such as %s gives the rungs that the rules name', (_, rules, defender, winner, rungs) => {
    expect(new TestLadder('ABCDE', rules).play('E', defender, winner).rungs).toBe(rungs);
  });

  it('applies to the rungs as they then stand, though the defender is by now out of reach', () => {
    const ladder = new TestLadder('ABCDEFG', { reach: 2 }).challenge('E', 'C', ARBITER);
    const { id } = ladder.lastGame;
    expect(ladder.play('F', 'D', 'F').result('E', id).rungs).toBe('ABECFDG');
  });

  it('moves nobody if the winner is already the higher', () => {
    const ladder = new TestLadder().challenge('C', 'B', ARBITER);
    ladder.record(domain.setRung(ladder.state, 'C', 1, { note: 'note' }));
    expect(ladder.result('C').rungs).toBe('CABDE');
  });

  it('is corrected in its own place, with the later results played again on top', () => {
    const ladder = new TestLadder().play('E', 'B', 'B');
    const { id } = ladder.lastGame;
    expect(ladder.play('D', 'B', 'D').rungs).toBe('ADBCE');
    expect(ladder.result('E', id).rungs).toBe('AEDBC');
    expect(ladder.undo(id).rungs).toBe('ADBCE');
  });

  it('opens its challenge again when it is undone', () => {
    const ladder = new TestLadder().play('E', 'B', 'E').undo();
    expect(ladder.rungs).toBe('ABCDE');
    expect(ladder.open).toMatchObject([{ challenger: 'E', defender: 'B', fixture: ladder.lastGame.id }]);
  });

  it('gives the standings by rung, whatever the points', () => {
    const { state } = new TestLadder('ABC').play('C', 'B', 'C');
    expect(domain.standingsOf(state)).toMatchObject([
      { player: 'A', rank: 1, points: 0 },
      { player: 'C', rank: 2, points: 1, won: 1 },
      { player: 'B', rank: 3, lost: 1 },
    ]);
  });

  it('is in the path of its players and of those whom it moved', () => {
    const { position } = new TestLadder().play('E', 'B', 'E');
    expect(pathOf(position, 'E').at(-1)).toMatchObject({ cause: 'won', from: 5, to: 2, other: 'B' });
    expect(pathOf(position, 'B').at(-1)).toMatchObject({ cause: 'lost', from: 2, to: 3, other: 'E' });
    expect(pathOf(position, 'C').at(-1)).toMatchObject({ cause: 'displaced', from: 3, to: 4, other: 'E' });
    expect(pathOf(position, 'A')).toMatchObject([{ cause: 'started', to: 1 }]);
  });
});

describe('a challenge', () => {
  it('out of reach is refused with the rungs that are free', () => {
    const ladder = new TestLadder('ABCDEF').challenge('D', 'B');
    expect(domain.makeChallenge(ladder.decision, player('F'), { players: ['F', 'A'] })).toMatchObject({
      refusal: { code: 'out-of-reach', params: { own: 6, rung: 1, reach: 3, free: '3, 5' } },
    });
  });

  it.each([
    ['C', 'C', 'challenge-to-self'],
    ['A', 'B', 'challenger-on-top'],
    ['B', 'C', 'defender-below'],
    ['X', 'C', 'challenger-not-on-ladder'],
    ['C', 'X', 'defender-not-on-ladder'],
    ['E', 'C', 'challenger-busy'],
    ['D', 'C', 'challenger-busy'],
    ['F', 'D', 'defender-busy'],
  ])('from %s to %s, while E has challenged D, is refused as %s', (challenger, defender, code) => {
    expect(() => new TestLadder('ABCDEF').challenge('E', 'D').challenge(challenger, defender)).toThrow(code);
  });

  it('may go any distance with a reach of 0', () => {
    expect(new TestLadder('ABCDE', { reach: 0 }).play('E', 'A', 'E').rungs).toBe('EABCD');
  });

  it('passes over those who are away', () => {
    const ladder = new TestLadder().mark('C', 'absent');
    expect(() => ladder.challenge('E', 'C')).toThrow('defender-away');
    expect(() => ladder.challenge('C', 'B')).toThrow('challenger-away');
    expect(ladder.play('E', 'A', 'E').rungs).toBe('EABCD');
  });

  it('has no fixture until it is accepted, and then one that is due with it', () => {
    const ladder = new TestLadder().challenge('E', 'B');
    expect(ladder.state.fixtures).toEqual([]);
    ladder.wakeOn(3).answer(player('B'), { answer: 'accept' }).answer(player('B'), { answer: 'accept' });
    expect(ladder.state.fixtures).toMatchObject([{ status: 'open', seated: ['E', 'B'], deadline: dayAfter(14) }]);
  });

  it('is withdrawn at no cost, but only until it is accepted', () => {
    const ladder = new TestLadder().challenge('E', 'B').answer(player('E'), { answer: 'withdraw' });
    expect(() => ladder.answer(player('B'), { answer: 'accept' })).toThrow('challenge-over');
    ladder.challenge('E', 'B').answer(player('B'), { answer: 'accept' });
    expect(() => ladder.answer(player('E'), { answer: 'withdraw' })).toThrow('challenge-accepted');
    expect(() => ladder.answer(player('B'), { answer: 'refuse' })).toThrow('challenge-accepted');
  });

  it('is called off by an arbiter with its fixture, unless that is being played online', () => {
    const ladder = new TestLadder().challenge('E', 'B', ARBITER);
    const begun = new Set([ladder.lastGame.match!]);
    expect(() => ladder.answer(ARBITER, { ...CANCEL, begun })).toThrow('challenge-in-play');
    expect(ladder.answer(ARBITER, CANCEL).open).toEqual([]);
    expect(ladder.state.fixtures).toEqual([]);
  });
});

describe('a refusal', () => {
  const refused = (rules = {}) =>
    new TestLadder('ABCDE', rules).challenge('E', 'B').answer(player('B'), { answer: 'refuse' });

  it('counts as a loss by forfeit', () => {
    expect(refused().rungs).toBe('AEBCD');
    expect(refused().lastGame.results).toMatchObject([{ type: 'forfeit', winner: 'E' }]);
  });

  it.each([
    [1, 'ACBDE'],
    [5, 'ACDEB'],
  ])('costs %i rungs where the rules say so', (refusalDrop, rungs) => {
    expect(refused({ onRefusal: 'drop', refusalDrop }).rungs).toBe(rungs);
  });

  it('has its drop taken back once', () => {
    const ladder = refused({ onRefusal: 'drop' });
    const undo = () => ladder.record(domain.undoLadderStep(ladder.state, 1, { note: 'note' }));
    expect(undo().rungs).toBe('ABCDE');
    expect(undo).toThrow('step-not-undoable');
  });
});

describe('a rematch', () => {
  it('waits until either has played someone else', () => {
    const ladder = new TestLadder().play('E', 'B', 'E');
    expect(() => ladder.challenge('B', 'E')).toThrow('rematch-too-soon');
    expect(ladder.play('C', 'B', 'B').challenge('B', 'E').open).toHaveLength(1);
  });

  it('does not wait on a ladder of two', () => {
    expect(new TestLadder('AB').play('B', 'A', 'B').play('A', 'B', 'A').rungs).toBe('AB');
  });

  it('waits for the next day under that rule', () => {
    const ladder = new TestLadder('ABCDE', { rechallenge: 'next-day' }).play('E', 'B', 'B').play('C', 'B', 'B');
    expect(() => ladder.challenge('E', 'B')).toThrow('rematch-today');
    expect(ladder.wakeOn(1).challenge('E', 'B').open).toHaveLength(1);
  });
});

describe('White', () => {
  it('alternates between two players under that rule', () => {
    const ladder = new TestLadder('AB', { firstMove: 'alternating' }).play('B', 'A', 'A').play('B', 'A', 'A');
    expect(ladder.play('B', 'A', 'A').state.fixtures.map(({ seated }) => seated?.[0])).toEqual(['B', 'A', 'B']);
  });

  it('is chosen by the defender under that rule alone', () => {
    const choose = (rules = {}) =>
      new TestLadder('AB', rules).challenge('B', 'A').answer(player('A'), { answer: 'accept', movesFirst: true });
    expect(choose({ firstMove: 'choice' }).lastGame.seated).toEqual(['A', 'B']);
    expect(choose).toThrow('colour-not-chosen');
  });
});

describe('acting for another', () => {
  const arbiter = (id: string) => ({ id, role: 'arbiter' }) as const;

  it('is for an arbiter, who may leave the answer to the defender', () => {
    expect(() => new TestLadder().challenge('E', 'B', player('C'))).toThrow('not-your-challenge');
    const ladder = new TestLadder().challenge('E', 'B', ARBITER, false);
    expect(ladder.open).toMatchObject([{ fixture: null }]);
    expect(() => ladder.answer(player('C'), { answer: 'refuse' })).toThrow('not-your-challenge');
    expect(() => ladder.answer(player('C'), CANCEL)).toThrow('cancelled-by-arbiter');
    expect(ladder.answer(ARBITER, { answer: 'refuse' }).rungs).toBe('AEBCD');
  });

  it('is never for an opponent, even as an arbiter', () => {
    expect(() => new TestLadder().challenge('E', 'B', arbiter('B'))).toThrow('challenge-of-opponent');
    expect(() => new TestLadder().challenge('E', 'B', arbiter('E'), true)).toThrow('challenge-of-opponent');
    const ladder = new TestLadder().challenge('E', 'B', arbiter('E'));
    expect(() => ladder.answer(arbiter('E'), { answer: 'refuse' })).toThrow('challenge-of-opponent');
    expect(() => ladder.answer(arbiter('B'), { answer: 'withdraw' })).toThrow('challenge-of-opponent');
    expect(() => ladder.answer(arbiter('B'), CANCEL)).toThrow('own-challenge');
  });
});

describe('a player', () => {
  it('joins at the bottom, once, also on a ladder that started empty', () => {
    expect(new TestLadder('').join('B').join('A').join('B').rungs).toBe('BA');
  });

  it('is added by an arbiter where members may not join', () => {
    const ladder = new TestLadder('AB', { selfEntry: false });
    expect(() => ladder.join('C')).toThrow('entry-by-arbiter');
    expect(ladder.join('C', ARBITER).rungs).toBe('ABC');
  });

  it('who leaves frees their rung and their opponent, and comes back at the bottom', () => {
    const ladder = new TestLadder().challenge('E', 'B').mark('B', 'withdrawn');
    expect(ladder.rungs).toBe('ACDE');
    expect(ladder.open).toEqual([]);
    expect(domain.standingsOf(ladder.state).at(-1)).toMatchObject({ player: 'B', rank: 5, out: true });
    expect(ladder.join('B').rungs).toBe('ACDEB');
  });

  it('who leaves an accepted game forfeits it, and nobody climbs past the others by that', () => {
    const ladder = new TestLadder().challenge('E', 'B', ARBITER).mark('B', 'withdrawn');
    expect(ladder.lastGame.results).toMatchObject([{ type: 'forfeit', winner: 'E' }]);
    expect(ladder.rungs).toBe('ACDE');
  });

  it('who was disqualified cannot join again', () => {
    expect(() => new TestLadder().mark('B', 'disqualified').join('B')).toThrow('entry-disqualified');
  });
});

test.each([
  [{ reach: 1, onDraw: 'below' }, 'draw-cannot-climb'],
  [{ onRefusal: 'loss', refusalDrop: 5 }, 'drop-without-rule'],
  [{ tiebreaks: ['SB'] }, 'ladder-has-no-ties'],
] as const)('the options %j are refused as %s', (rules, code) => {
  expect(() => new TestLadder('AB', rules)).toThrow(code);
});
