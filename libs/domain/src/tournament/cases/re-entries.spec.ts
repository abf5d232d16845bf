import {
  beginOnline,
  bringBack,
  disqualify,
  given,
  playOut,
  reEnter,
  result,
  seedsWin,
  start,
  undo,
  win,
  withdraw,
  type Rules,
} from './testing';

// Six players: 1 has a bye, 4 meets 5, 2 has a bye, and 3 meets 6.
const six = (format = 'knockout', rules: Rules = {}) =>
  given(start(format, 6, { kind: 'backgammon', reEntries: 1, ...rules }));

describe('a re-entry', () => {
  it('takes a bye in the other half from the player who won', () => {
    expect(six().when(win('p4'), reEnter('p5')).gameOf('p5_2', 1)).toMatchObject({
      players: ['p2', 'p5_2'],
      status: 'open',
    });
    expect(six().when(win('p3'), reEnter('p6')).gameOf('p6_2', 1)?.players).toEqual(['p1', 'p6_2']);
  });

  it('takes no bye whose next match has begun, and one in the same half only if the rules allow', () => {
    const begun = (rules?: Rules) => six('knockout', rules).when(win('p4'), win('p3'), beginOnline('r2b2'));
    expect(begun().refusalOf(reEnter('p5'))).toBe('no-place-to-re-enter');
    expect(begun({ reEntryHalf: 'any' }).when(reEnter('p5')).gameOf('p5_2', 1)?.players).toEqual(['p1', 'p5_2']);
  });

  it('calls a match off its table only with consent', () => {
    const cup = six('knockout', { tables: 4 }).when(win('p4'), win('p3'));
    expect(cup.refusalOf(reEnter('p5'))).toBe('match-at-table');
    expect(cup.when(reEnter('p5', ['r2b2'])).fixture('r2b2').status).toBe('waiting');
  });

  it('can win, and only the better entry earns season points', () => {
    const cup = six().when(win('p4'), reEnter('p5'), win('p5_2'), win('p3'), win('p5_2'), win('p1'), win('p5_2'));
    expect(cup.champion).toBe('p5_2');
    expect(cup.placings.filter((placing) => placing.startsWith('p5'))).toEqual(['p5 1']);
  });

  it('leaves the first entry no season points either if it is disqualified', () => {
    const cup = six().when(win('p4'), reEnter('p5'), disqualify('p5_2'), playOut());
    expect(cup.placings.filter((placing) => placing.startsWith('p5'))).toEqual([]);
  });

  it('comes as often as the rules allow', () => {
    const twice = (reEntries: number) => six('knockout', { reEntries }).when(win('p4'), reEnter('p5'), win('p2'));
    expect(twice(1).refusalOf(reEnter('p5_2'))).toBe('re-entries-used');
    expect(twice(2).refusalOf(reEnter('p5'))).toBe('re-entry-not-due');
    expect(twice(2).when(reEnter('p5_2')).gameOf('p5_3', 1)?.players).toEqual(['p1', 'p5_3']);
  });

  it('is only for a first-round loser, where the rules have re-entries', () => {
    expect(six('knockout', { reEntries: undefined }).when(win('p4')).refusalOf(reEnter('p5'))).toBe('no-re-entries');
    expect(six().refusalOf(reEnter('p5'))).toBe('re-entry-not-due');
    expect(six().when(win('p4')).refusalOf(reEnter('p4'))).toBe('re-entry-not-due');
    expect(six().when(win('p4'), win('p1')).refusalOf(reEnter('p4'))).toBe('re-entry-not-due');
  });

  it('has to be withdrawn before the loss that it rests on is taken back', () => {
    const cup = six().when(win('p4'), reEnter('p5'));
    const corrected = result('r1b2', { winner: 'p5', reason: 'Wrong way round' });
    expect([cup.refusalOf(corrected), cup.refusalOf(undo('r1b2'))]).toEqual(['entered-again', 'entered-again']);
    expect(cup.refusalOf(result('r1b2', { winner: 'p4', score: [1, 0] }))).toBeNull();
    expect(cup.when(withdraw('p5_2'), corrected).gameOf('p5', 2)?.status).toBe('open');
  });

  it('never meets the first entry', () => {
    const both = six().when(
      win('p4'),
      reEnter('p5'),
      win('p5_2'),
      withdraw('p5_2'),
      result('r1b2', { winner: 'p5', reason: 'Slip' }),
      bringBack('p5_2'),
    );
    const cup = both.when(win('p3'), win('p5_2'), win('p5'));
    expect([cup.status, cup.fixture('r3b1').bye]).toEqual(['finished', true]);
  });
});

describe.each(['consolation', 'double-elimination'])('a re-entry in a %s', (format) => {
  it('takes the place of the second chance', () => {
    const cup = six(format).when(win('p4'), reEnter('p5'));
    expect([cup.statusOf('p5'), cup.refusalOf(bringBack('p5'))]).toEqual(['withdrawn', 'entered-again']);
    expect(
      cup
        .when(playOut())
        .fixturesOf('p5')
        .filter((each) => each.result?.type === 'played'),
    ).toHaveLength(1);
  });

  it('is too late once the second chance has been played', () => {
    const cup = given(start(format, 7, { reEntries: 1 }), seedsWin());
    const loser = cup.open.find(({ section }) => section !== 'main')!.players[0]!;
    expect(cup.when(win(loser)).refusalOf(reEnter(loser))).toBe('re-entry-not-due');
  });
});
