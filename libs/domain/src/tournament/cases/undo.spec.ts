import {
  beginOnline,
  bringBack,
  given,
  nextRound,
  playOut,
  result,
  seedsWin,
  start,
  undo,
  win,
  withdraw,
} from './testing';

describe('undoing a first result', () => {
  it.each(['swiss', 'lives', 'round-robin', 'knockout', 'double-elimination', 'consolation'])(
    'reopens the same match in a %s, and restores the standings',
    (format) => {
      const before = given(start(format, 4));
      const after = before.when(win('p1'), undo('r1b1'));
      expect(after.fixture('r1b1')).toMatchObject({ status: 'open', match: before.fixture('r1b1').match });
      expect(after.standings).toEqual(before.standings);
    },
  );

  it.each(['swiss', 'round-robin', 'knockout'])('reopens a %s that it had finished', (format) => {
    expect(given(start(format, 2), win('p1')).when(undo('r1b1')).events).toEqual(['result-undone', 'reopened']);
  });

  it.each(['swiss', 'lives', 'round-robin'])('is no way round a correction in a %s’s earlier round', (format) => {
    const cup = given(start(format, 4), nextRound());
    expect(cup.fixture('r1b1').canUndo).toBe(false);
    expect(cup.refusalOf(undo('r1b1'))).toBe('nothing-to-undo');
  });

  it('is possible in any round of a league', () => {
    expect(given(start('round-robin', 4, { league: true }), seedsWin()).when(undo('r1b1')).openIds).toEqual(['r1b1']);
  });

  it('sends a bracket’s next match back to waiting', () => {
    expect(given(start('knockout', 4), seedsWin()).when(undo('r1b1')).fixture('r2b1').status).toBe('waiting');
  });

  it('is refused when a bracket’s next match has begun', () => {
    const cup = given(start('knockout', 4), seedsWin(), beginOnline('r2b1'));
    expect(cup.refusalOf(undo('r1b1'))).toBe('later-matches-begun');
  });

  it('voids a bracket’s played matches if the arbiter says so', () => {
    const cup = given(start('knockout', 4), playOut()).when(undo('r1b1', { dependents: 'void' }));
    expect(cup.fixture('r2b1')).toMatchObject({ status: 'waiting', result: null });
  });

  it('is refused for a game that was played online', () => {
    const cup = given(start('swiss', 4), result('r1b1', { winner: 'p1', source: 'online' }));
    expect(cup.refusalOf(undo('r1b1'))).toBe('nothing-to-undo');
  });

  it('is refused for the forfeit of a player who is still withdrawn from a bracket', () => {
    expect(given(start('knockout', 4), withdraw('p1')).refusalOf(undo('r1b1'))).toBe('nothing-to-undo');
  });

  it('gives a player who has returned to a bracket the forfeited match back', () => {
    const cup = given(start('knockout', 4), withdraw('p1'), bringBack('p1')).when(undo('r1b1'));
    expect(cup.fixture('r1b1')).toMatchObject({ status: 'open', players: ['p1', 'p4'] });
  });

  it('opens a new match where a file had given the result', () => {
    const before = given(start('swiss', 4), result('r1b1', { winner: 'p1', source: 'file' }));
    const { status, match } = before.when(undo('r1b1')).fixture('r1b1');
    expect(status).toBe('open');
    expect(match).not.toBe(before.fixture('r1b1').match);
  });
});

describe('undoing a correction', () => {
  const corrected = (source: 'table' | 'online') =>
    given(
      start('swiss', 4),
      result('r1b1', { winner: 'p1', source }),
      result('r1b1', { winner: null, reason: 'Slip' }),
    );

  it.each(['table', 'online'] as const)('brings back the earlier %s result', (source) => {
    expect(corrected(source).when(undo('r1b1')).fixture('r1b1').result).toMatchObject({ winner: 'p1', source });
  });

  it('and then the first result reopens the game', () => {
    expect(corrected('table').when(undo('r1b1'), undo('r1b1')).fixture('r1b1').status).toBe('open');
  });

  it('is refused when a file made the correction', () => {
    const cup = given(start('swiss', 4), win('p1'), result('r1b1', { winner: null, source: 'file', reason: 'File' }));
    expect(cup.refusalOf(undo('r1b1'))).toBe('nothing-to-undo');
  });
});

it('a game without a result has nothing to undo', () => {
  expect(given(start('swiss', 4)).refusalOf(undo('r1b1'))).toBe('nothing-to-undo');
});
