import {
  ask,
  bringBack,
  closeRequest,
  disqualify,
  enterLate,
  given,
  nextRound,
  playOut,
  publish,
  register,
  setBye,
  setUp,
  start,
  withdraw,
} from './testing';

const running = () => given(start('swiss', 4, { rounds: 3 }));

describe('a call for the arbiter', () => {
  const called = () => running().when(ask('p1', 'call'));

  it('is listed once when it is made twice', () => {
    expect(called().when(ask('p1', 'call')).requests).toMatchObject([{ number: 1, player: 'p1', type: 'call' }]);
  });

  it.each([
    ['answered', 'arbiter'],
    ['withdrawn', 'p1'],
  ])('ends as %s when %s closes it', (outcome, by) => {
    const cup = called().when(closeRequest(1, by));
    expect(cup.recorded('request-closed')).toEqual([{ number: 1, outcome }]);
    expect(cup.requests).toEqual([]);
  });

  it('cannot be closed by another player', () => {
    expect(called().refusalOf(closeRequest(1, 'p2'))).toBe('not-your-entry');
  });

  it('outlasts the tournament', () => {
    expect(called().when(playOut()).requests).toHaveLength(1);
  });

  it('is refused from someone who is not entered', () => {
    expect(running().refusalOf(ask('p9', 'call'))).toBe('not-entered');
  });
});

describe('a request for a bye', () => {
  const asked = () => running().when(ask('p1', 'bye', 2));

  it('leaves its player paired until it is granted', () => {
    expect(asked().when(nextRound()).gameOf('p1', 2)).toBeDefined();
  });

  it('ends when the bye is given, and leaves one for another round open', () => {
    expect(asked().when(ask('p1', 'bye', 3), setBye('p1', 2, 'half')).requests).toMatchObject([{ round: 3 }]);
  });

  it('stays, marked as declined, until its player has seen that', () => {
    const declined = asked().when(closeRequest(1, 'arbiter'));
    expect(declined.requests).toMatchObject([{ type: 'bye', round: 2, declined: true }]);
    expect(declined.refusalOf(closeRequest(1, 'arbiter'))).toBe('request-not-found');
    expect(declined.when(closeRequest(1, 'p1')).requests).toEqual([]);
  });

  it('can be made again after it was declined', () => {
    const cup = asked().when(closeRequest(1, 'arbiter'), ask('p1', 'bye', 2));
    expect(cup.requests).toMatchObject([{ number: 2, declined: false }]);
  });

  it('ends when its player withdraws', () => {
    expect(asked().when(withdraw('p1')).requests).toEqual([]);
  });

  it('ends when its round is over', () => {
    expect(asked().when(nextRound(), nextRound()).requests).toEqual([]);
  });

  it.each([
    ['a round that is published', 1, 'bye-too-late'],
    ['a round in which its player has a bye', 3, 'bye-given'],
    ['a round after the last', 4, 'no-such-round'],
  ])('is refused for %s', (_, round, code) => {
    const cup = running().when(setBye('p1', 3, 'half'));
    expect(cup.refusalOf(ask('p1', 'bye', round))).toBe(code);
  });

  it.each(['knockout', 'round-robin'])('is refused in a %s', (format) => {
    expect(given(start(format, 4)).refusalOf(ask('p1', 'bye', 2))).toBe('not-in-this-format');
  });
});

describe('a request to play', () => {
  it('from a late-comer ends when they are entered', () => {
    const listed = given(setUp('swiss', 3, { checkIn: true }), register('p1', true), register('p2', true));
    const asked = listed.when(publish(), ask('p3', 'entry'));
    expect(asked.requests).toMatchObject([{ player: 'p3', type: 'entry' }]);
    expect(asked.when(enterLate('p3')).requests).toEqual([]);
  });

  it('from a player who had left ends when they are brought back', () => {
    expect(running().when(withdraw('p1'), ask('p1', 'entry'), bringBack('p1')).requests).toEqual([]);
  });

  it.each([
    ['a player who is in already', 'p1', 'already-entered'],
    ['a disqualified player', 'p2', 'entry-disqualified'],
    ['an outsider, where the arbiter chooses the players', 'p9', 'no-check-in'],
  ])('is refused from %s', (_, player, code) => {
    expect(running().when(disqualify('p2')).refusalOf(ask(player, 'entry'))).toBe(code);
  });
});
