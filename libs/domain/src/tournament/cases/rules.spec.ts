import {
  changeRules,
  discard,
  draftRound,
  finishEarly,
  given,
  nextRound,
  publish,
  seedsWin,
  setUp,
  start,
  timeRound,
  voidRound,
} from './testing';

describe('a set-up', () => {
  it('can be replaced before the start', () => {
    const cup = given(setUp('knockout', 3)).when(setUp('knockout', 2));
    expect(cup.status).toBe('draft');
    expect(cup.plannedRounds).toBe(1);
  });

  it('can be discarded before the start', () => {
    expect(given(setUp('knockout', 3)).when(discard()).status).toBe('discarded');
  });

  it('cannot be replaced after the start', () => {
    expect(given(start('knockout', 3)).refusalOf(setUp('knockout', 2))).toBe('tournament-started');
  });

  it('cannot be discarded after the start', () => {
    expect(given(start('knockout', 3)).refusalOf(discard())).toBe('tournament-started');
  });

  it('seeds by rating, with the unrated last, if it asks for that', () => {
    const cup = given(start('knockout', 3, { draw: 'rating', ratings: { p2: 1500, p3: 1900 } }));
    expect(cup.players).toEqual(['p3', 'p2', 'p1']);
  });

  it('records the lot that seeds it, if it asks for one', () => {
    const cup = given(setUp('knockout', 8, { draw: 'lot' })).when(publish());
    expect(cup.recorded('drawn')).toMatchObject([{ lot: expect.any(String), order: cup.players }]);
  });
});

describe('a change of rules', () => {
  const running = () => given(start('swiss', 4, { rounds: 3 }));

  it.each([{ tiebreaks: ['WIN'] }, { tieRule: 'lot' }, { rounds: 2 }] as const)(
    'that decides places, as %j does, needs a reason in mid-event',
    (rules) => {
      expect(running().refusalOf(changeRules(rules))).toBe('rule-change-needs-reason');
    },
  );

  it('needs no reason before the start', () => {
    expect(given(setUp('swiss', 4)).refusalOf(changeRules({ tiebreaks: ['WIN'] }))).toBeNull();
  });

  it('needs no reason for the number of tables', () => {
    expect(running().refusalOf(changeRules({ tables: 1 }))).toBeNull();
  });

  it('applies new tie-breaks at once, with a notice', () => {
    const cup = running().when(changeRules({ tiebreaks: ['WIN'] }, 'The poster said so'));
    expect(cup.standingOf('p1')?.tiebreaks).toEqual({ WIN: 0 });
    expect(cup.notices).toEqual([{ changed: ['tiebreaks'], note: 'The poster said so' }]);
  });

  it('records nothing when it changes nothing', () => {
    expect(running().when(changeRules({ rounds: 3 })).events).toEqual([]);
  });

  it('cannot ask for fewer rounds than are published', () => {
    const cup = running().when(nextRound());
    expect(cup.refusalOf(changeRules({ rounds: 1 }, 'No time'))).toBe('rounds-already-played');
  });

  it('finishes a Swiss when it cuts the rounds to those played', () => {
    expect(running().when(seedsWin(), changeRules({ rounds: 1 }, 'No time')).status).toBe('finished');
  });
});

describe('an early finish', () => {
  it.each(['swiss', 'lives', 'round-robin', 'knockout'])('is refused while a %s has an open game', (format) => {
    expect(given(start(format, 4)).refusalOf(finishEarly())).toBe('games-unfinished');
  });

  it.each(['swiss', 'lives', 'round-robin'])('leaves a %s no round to publish', (format) => {
    expect(given(start(format, 4), seedsWin(), finishEarly()).refusalOf(publish())).toBe('no-rounds-left');
  });

  it('cancels the later rounds of a round robin', () => {
    const cup = given(start('round-robin', 4), seedsWin()).when(finishEarly());
    expect(cup.status).toBe('finished');
    expect(cup.fixtures.filter(({ cancelled }) => cancelled)).toHaveLength(4);
  });

  it('is refused before the start', () => {
    expect(given(setUp('swiss', 4)).refusalOf(finishEarly())).toBe('not-running');
  });
});

describe('a round’s times', () => {
  const [seven, eight] = ['2026-03-10T19:00:00.000Z', '2026-03-10T20:00:00.000Z'];
  const timed = () => given(start('swiss', 4), timeRound(1, seven, eight));

  it('outlast a change to its pairings', () => {
    const cup = timed().when(draftRound('current'), publish('Again'));
    expect(cup.revisionOf(1)).toMatchObject({ revision: 2, startsAt: seven, endsAt: eight });
  });

  it('do not outlast its voiding', () => {
    const cup = timed().when(voidRound(1, 'Wrong list'), publish());
    expect(cup.revisionOf(1)).toMatchObject({ startsAt: null, endsAt: null });
  });

  it('are recorded once when they are announced twice', () => {
    expect(timed().when(timeRound(1, seven, eight)).events).toEqual([]);
  });

  it('cannot end before they start', () => {
    expect(timed().refusalOf(timeRound(1, eight, seven))).toBe('end-before-start');
  });

  it('cannot be announced before it is published', () => {
    expect(timed().refusalOf(timeRound(2, seven, eight))).toBe('round-not-published');
  });
});
