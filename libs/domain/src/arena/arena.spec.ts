import {
  changeEntry,
  changeRules,
  entryOf,
  finishEarly,
  match,
  openMatch,
  chooseGame,
  act,
  resumeAfterOutage,
  excuseOutage,
  standingsOf,
  SYSTEM,
  type MatchEvent,
  type MatchState,
} from '../index';
import { Evening } from './testing/evening';

const arena = (players: string, request = {}) => new Evening([...players], request).start();
const statusOf = ({ state }: Evening, player: string) => entryOf(state, player)?.status;

describe('set-up', () => {
  it.each([
    [{ clock: { type: 'days', days: 1 } }, 'arena-needs-clock'],
    [{ scoring: { win: 3, draw: 1, loss: 0 } }, 'arena-scoring-fixed'],
    [{ tiebreaks: ['BH'] }, 'arena-tiebreak-fixed'],
  ])('refuses %j', (request, code) => {
    expect(() => arena('ab', request)).toThrow(code);
  });

  it('lets members join and leave before the start, and starts with nobody', () => {
    expect(new Evening([]).playing('a').playing('b').playing('c').playing('a', false).start().games).toBe('bc');
    expect(arena('').playing('a').playing('b').wait(8).games).toBe('ab');
  });
});

describe('pairing', () => {
  it('begins with neighbours by rating', () => {
    const ratings = { a: 1200, b: 1900, c: 1500, d: 1800, e: 1400 };
    expect(arena('abcde', { ratings, draw: 'rating' }).games).toBe('bd ce');
  });

  it('gives a player a rest, and does not repeat a game while others could come', () => {
    const evening = arena('abcd').wait(60).wins('a').wait(120);
    expect(evening.games).toBe('cd');
    expect(evening.wins('c').wait(7).games).toBe('');
    expect(evening.wait(1).games).toBe('ac bd');
  });

  it('lets two players meet again, with the colours changed', () => {
    const evening = arena('abc').playing('c', false);
    const { seated } = evening.gameOf('a');
    expect(evening.wins('a').wait(8).gameOf('a').seated).toEqual(seated?.toReversed());
  });

  it('leaves the game of a player who pauses, and pairs them again only when they are back', () => {
    const evening = arena('ab').playing('a', false);
    expect(evening.games).toBe('ab');
    expect(evening.wins('a').wait(60).games).toBe('');
    expect(evening.playing('a').wait(8).games).toBe('ab');
  });

  it('does not let a disqualified player back in', () => {
    const evening = arena('ab');
    evening.must(changeEntry(evening.decision, 'a', { status: 'disqualified', note: 'why' }));
    expect(evening.points).toEqual({ a: 0, b: 2 });
    expect(() => evening.playing('a')).toThrow('barred-from-arena');
  });
});

describe('the table', () => {
  const example = () => {
    const evening = arena('ab', { berserk: true });
    for (const result of [
      { winner: 'a' },
      { winner: 'a' },
      { winner: 'a', berserk: ['a'] },
      {},
      { winner: 'b' },
      {},
      { winner: 'a' },
    ])
      evening.result(evening.gameOf('a').id, result).wait(8);
    return evening;
  };

  it('gives the worked example 13 points', () => {
    expect(example().points).toEqual({ a: 13, b: 4 });
  });

  it('works the streaks out again after a correction, which pairs nobody twice', () => {
    const evening = example();
    evening.result(evening.state.fixtures[1]!.id, { winner: 'b', note: 'why' }).wait(60);
    expect(evening.points).toEqual({ a: 2 + 0 + 3 + 1 + 0 + 0 + 2, b: 6 });
    expect(evening.games).toBe('ab');
  });

  it('ranks equal points by performance, also beside an unrated player', () => {
    const evening = arena('abcd', { ratings: { a: 1900, b: 1400, c: 1300 }, draw: 'seeded' })
      .wins('a')
      .wins('c');
    expect(standingsOf(evening.state).map(({ player, rank }) => `${rank} ${player}`)).toEqual([
      '1 c',
      '2 a',
      '3 b',
      '4 d',
    ]);
  });
});

describe('the end', () => {
  it('comes by itself, and a game that is unfinished then never counts', () => {
    const evening = arena('abcd', { minutes: 2 }).wait(100).wins('a').wait(20);
    expect(evening.state).toMatchObject({ closed: true, status: 'running' });
    expect(() => evening.playing('e')).toThrow('arena-over');
    expect(evening.wins('c').state.status).toBe('finished');
    expect(evening.wins('d', { note: 'why' }).points).toEqual({ a: 2, b: 0, c: 0, d: 0 });
    expect(evening.wins('b', { note: 'why' }).points).toEqual({ a: 0, b: 2, c: 0, d: 0 });
  });

  it('has no pairings in its last half minute', () => {
    expect(arena('ab', { minutes: 2 }).wait(85).wins('a').wait(30).games).toBe('');
  });

  it('holds although the server was off at the time', () => {
    const evening = arena('ab', { minutes: 2 });
    evening.now += 3_600_000;
    expect(evening.wins('a').wait(1).state.status).toBe('finished');
    expect(evening.points).toEqual({ a: 0, b: 0 });
  });

  it('can be put off or brought forward by the arbiter', () => {
    const evening = arena('ab', { minutes: 2 });
    evening
      .must(changeRules(evening.decision, { minutes: 5 }, { note: 'why' }))
      .wait(200)
      .wins('a')
      .wait(8);
    evening.must(finishEarly(evening.decision, { note: null })).wins('a');
    expect(evening.points).toEqual({ a: 2, b: 0 });
    expect(evening.state.status).toBe('finished');
  });
});

describe('a player who does not come', () => {
  const record = (evening: Evening, events: readonly MatchEvent[]) => {
    const stamp = (version: number) => ({
      stream: 'match:m',
      version,
      at: new Date(evening.now).toISOString(),
      actor: 'x',
    });
    const [from = null] = evening.matches;
    evening.matches = [
      events.reduce<MatchState | null>(
        (state, event) => match.evolve(state, event, stamp((state?.version ?? 0) + 1)),
        from,
      )!,
    ];
    return evening;
  };

  /** The second game of two players, with a real match. */
  function paired(...actions: (readonly [seat: 0 | 1, type: string, move?: string])[]) {
    const evening = arena('ab').wait(100).wins('a').wait(8);
    const { id, seated } = evening.gameOf('a');
    const players = [seated![0]!, seated![1]!] as const;
    const chosen = chooseGame({ kind: 'chess' });
    if (!chosen.ok) throw new Error(chosen.refusal.code);
    const fixture = { tournament: 't', fixture: id, section: 'main', round: 1 };
    record(evening, openMatch({ ...chosen.value, players, clock: evening.state.clock, fixture }, '', evening.now));
    for (const [seat, type, move] of actions) {
      const state = evening.matches[0]!;
      const events = act(state, {
        actor: SYSTEM,
        player: players[seat],
        version: state.version,
        action: { type, move },
        now: evening.now,
        serverSeed: null,
      });
      if (!events.ok) throw new Error(events.refusal.code);
      record(evening, events.value);
    }
    return { evening, white: players[0], black: players[1], result: () => evening.gameOf('a').results[0] };
  }

  it('loses by forfeit after half a minute, and is paused', () => {
    const { evening, white, black, result } = paired([1, 'ready']);
    expect(evening.wait(29).games).toBe('ab');
    expect(evening.wait(60).games).toBe('');
    expect(result()).toMatchObject({ type: 'forfeit', winner: black });
    expect([statusOf(evening, white), statusOf(evening, black)]).toEqual(['absent', 'active']);
  });

  it('gives nobody a point if the opponent stays away too', () => {
    const { evening } = paired();
    expect(evening.wait(30).points).toEqual({ a: 2, b: 0 });
    expect([statusOf(evening, 'a'), statusOf(evening, 'b')]).toEqual(['absent', 'absent']);
  });

  it('is also one whose page is open, and who makes no first move', () => {
    const idle = paired([0, 'ready'], [1, 'ready'], [0, 'move', 'e4']);
    idle.evening.wait(30);
    expect(idle.result()).toMatchObject({ type: 'forfeit', winner: idle.white });
    expect(paired([0, 'ready'], [1, 'ready'], [0, 'move', 'e4'], [1, 'move', 'e5']).evening.wait(100).games).toBe('ab');
  });

  it('has a minute from a restart, however long the server was off', () => {
    const { evening } = paired([1, 'ready']);
    evening.upSince = evening.now += 300_000;
    expect(evening.wait(59).games).toBe('ab');
    expect(evening.wait(1).games).toBe('');
  });

  it('does not hold up a game that the restart has stopped for more than a minute', () => {
    const { evening } = paired([0, 'ready'], [1, 'ready']);
    const [stopped, upSince] = [evening.now, (evening.now += 300_000)];
    record(evening, excuseOutage(evening.matches[0]!, stopped, upSince));
    const after = (ms: number) =>
      resumeAfterOutage(evening.matches[0]!, { now: upSince + ms, steadyNow: upSince + ms, upSince });
    expect(evening.wait(59).games).toBe('ab');
    expect(after(59_000)).toEqual([]);
    expect(after(60_000)).toEqual([{ type: 'match.clock-resumed', data: {} }]);
  });
});
