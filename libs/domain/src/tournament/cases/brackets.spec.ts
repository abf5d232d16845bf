import { beginOnline, draw, given, playOut, publish, result, seedsWin, start, undo, win } from './testing';

describe.each(['knockout', 'double-elimination', 'consolation'])('a drawn match in a %s', (format) => {
  it('is replayed as a new match, with the colours reversed', () => {
    const before = given(start(format, 4));
    const replay = before.when(draw('r1b1')).fixture('r1b1');
    expect(replay).toMatchObject({ status: 'open', players: ['p4', 'p1'], replays: 1 });
    expect(replay.match).not.toBe(before.fixture('r1b1').match);
  });

  it.each([
    ['higher-seed', 'p1'],
    ['second-player', 'p4'],
  ] as const)('sends on the %s, if that is the rule, and stays a draw', (drawRule, winner) => {
    const cup = given(start(format, 4, { drawRule })).when(draw('r1b1'));
    expect(cup.fixture('r1b1')).toMatchObject({ winner, result: { type: 'played', winner: null } });
    expect(cup.fixture('r2b1').players[0]).toBe(winner);
  });

  it('sends on the winner of a recorded lot, if that is the rule', () => {
    const cup = given(start(format, 4, { drawRule: 'lot' })).when(draw('r1b1'));
    expect(cup.recorded('result-recorded')).toMatchObject([
      { advances: expect.stringMatching(/p1|p4/), lot: expect.any(String) },
    ]);
  });

  it('can be undone when it was keyed in by mistake', () => {
    const cup = given(start(format, 4), draw('r1b1')).when(undo('r1b1'));
    expect(cup.fixture('r1b1')).toMatchObject({ status: 'open', players: ['p1', 'p4'], replays: 0, canUndo: false });
  });

  it('cannot be undone once its replay has begun', () => {
    expect(given(start(format, 4), draw('r1b1'), beginOnline('r1b1')).refusalOf(undo('r1b1'))).toBe('replay-begun');
  });

  it('cannot be undone when it was played online', () => {
    const cup = given(start(format, 4), result('r1b1', { winner: null, source: 'online' }));
    expect(cup.refusalOf(undo('r1b1'))).toBe('nothing-to-undo');
  });

  it('cannot be scored 0–0, since somebody has to go on', () => {
    const award = result('r1b1', { winner: null, losers: ['p1', 'p4'] });
    expect(given(start(format, 4)).refusalOf(award)).toBe('award-in-bracket');
  });
});

describe('correcting a knockout’s result to a draw', () => {
  const toDraw = result('r1b1', { winner: null, reason: 'A slip of the finger' });

  it('reopens the tournament for the replay', () => {
    const cup = given(start('knockout', 2), win('p1')).when(toDraw);
    expect(cup.status).toBe('running');
    expect(cup.fixture('r1b1')).toMatchObject({ status: 'open', players: ['p2', 'p1'] });
  });

  it('is refused while a later match that was played is kept', () => {
    expect(given(start('knockout', 4), playOut()).refusalOf(toDraw)).toBe('later-matches-begun');
  });
});

describe('the grand final of a double elimination', () => {
  const beforeIt = () => given(start('double-elimination', 2), win('p1'));

  it('ends the tournament when the unbeaten player wins', () => {
    const cup = beforeIt().when(win('p1'));
    expect(cup.champion).toBe('p1');
    expect(cup.fixtures.map(({ id }) => id)).not.toContain('f2b1');
    expect(cup.standings.map(({ round }) => round)).toEqual([1, 1]);
  });

  it('is played again when the unbeaten player loses', () => {
    const cup = beforeIt().when(win('p2'));
    expect(cup.status).toBe('running');
    expect(cup.openIds).toEqual(['f2b1']);
    expect(cup.standings.map(({ round }) => round)).toEqual([2, 2]);
  });

  it('is played no third time', () => {
    expect(beforeIt().when(win('p2'), win('p2')).champion).toBe('p2');
  });

  it('loses its replay when the result is corrected for the unbeaten player', () => {
    expect(beforeIt().when(win('p2'), result('f1b1', { winner: 'p1', reason: 'Slip' })).champion).toBe('p1');
  });
});

describe('a knockout of five', () => {
  const started = () => given(start('knockout', 5, { kind: 'backgammon', lengths: [5, 3, 1] }));

  it('opens each match whose players are known, at its round’s length', () => {
    expect(started().open).toMatchObject([
      { players: ['p4', 'p5'], length: 5 },
      { players: ['p2', 'p3'], length: 3 },
    ]);
  });

  it('has no second round to publish', () => {
    expect(started().refusalOf(publish())).toBe('nothing-to-pair');
  });

  it('gives one place to those who went out in the same round, whatever they had won', () => {
    expect(started().when(win('p5'), win('p1'), win('p3'), win('p1')).standings).toMatchObject([
      { player: 'p1', rank: 1, points: 2 },
      { player: 'p3', rank: 2, points: 1 },
      { player: 'p2', rank: 3, points: 0 },
      { player: 'p5', rank: 3, points: 1 },
      { player: 'p4', rank: 5, points: 0 },
    ]);
  });

  it.each([
    ['a bye', 'r1b1', 'fixture-is-bye'],
    ['a match that waits for a player', 'r2b1', 'fixture-not-open'],
    ['a fixture that it does not have', 'constructor', 'fixture-not-found'],
  ])('takes no result for %s', (_, id, code) => {
    expect(started().refusalOf(result(id, { winner: 'p1' }))).toBe(code);
  });
});

describe('a consolation event', () => {
  it('gives a second flight to everyone beaten before the final', () => {
    const flight = given(start('consolation', 8), playOut()).fixtures.filter(({ section }) => section !== 'main');
    expect(new Set(flight.flatMap(({ players }) => players))).toEqual(new Set(['p3', 'p4', 'p5', 'p6', 'p7', 'p8']));
  });

  it('plays that flight at its own length', () => {
    const cup = given(start('consolation', 4, { kind: 'backgammon', length: 7, consolationLength: 5 }), seedsWin());
    expect(cup.open).toMatchObject([
      { section: 'main', length: 7 },
      { section: 'consolation', length: 5 },
    ]);
  });
});
