import {
  bothForfeit,
  bringBack,
  changeEntry,
  deadEndOf,
  draftRound,
  given,
  nextRound,
  playOut,
  publish,
  result,
  seedsWin,
  start,
  undo,
  win,
  winByForfeit,
} from './testing';

describe.each(['swiss', 'lives'])('a no-show in a %s', (format) => {
  it('is marked absent', () => {
    expect(given(start(format, 4)).when(winByForfeit('p1')).standings.filter(isAbsent)).toHaveLength(1);
  });

  it('is not paired in the next round', () => {
    const cup = given(start(format, 6), winByForfeit('p1'));
    expect(cup.when(nextRound()).gameOf(cup.standings.find(isAbsent)!.player, 2)).toBeUndefined();
  });

  it('is present again when the forfeit is undone', () => {
    const cup = given(start(format, 2, { rounds: 2 }), winByForfeit('p1'));
    expect(cup.when(undo('r1b1')).statusOf('p2')).toBe('active');
  });

  it('is present again when the forfeit is corrected to a played game', () => {
    const cup = given(start(format, 2, { rounds: 2 }), winByForfeit('p1'));
    expect(cup.when(result('r1b1', { winner: 'p1', reason: 'Came late' })).statusOf('p2')).toBe('active');
  });
});

describe('after a forfeit in a Swiss of two', () => {
  const forfeited = () => given(start('swiss', 2, { rounds: 2 }), winByForfeit('p1'));

  it('no round can be paired while the absent player is away', () => {
    expect(deadEndOf(forfeited())).not.toBeNull();
  });

  it('the two may still meet', () => {
    expect(forfeited().when(bringBack('p2'), publish()).gameOf('p1', 2)?.players).toContain('p2');
  });

  it.each(['p1', 'p2'])('no colour is counted for %s', (player) => {
    expect(forfeited().when(bringBack('p2'), draftRound()).explanationOf(player)?.colours).toEqual([]);
  });
});

it('correcting an earlier round of a Swiss to a forfeit marks nobody absent', () => {
  const cup = given(start('swiss', 4, { rounds: 3 }), nextRound());
  expect(cup.when(result('r1b1', { type: 'forfeit', winner: 'p1', reason: 'Slip' })).statusOf('p3')).toBe('active');
});

it.each(['swiss', 'round-robin'])('two absentees in a %s score 0–0, and not a draw', (format) => {
  expect(given(start(format, 2)).when(bothForfeit('r1b1')).standings).toMatchObject([
    { points: 0, drawn: 0 },
    { points: 0, drawn: 0 },
  ]);
});

it('a forfeit in a round robin is a loss, and its loser plays on', () => {
  const cup = given(start('round-robin', 4)).when(winByForfeit('p1'), nextRound());
  expect(cup.standingOf('p4')).toMatchObject({ lost: 1, status: 'active' });
  expect(cup.gameOf('p4', 2)).toMatchObject({ status: 'open' });
});

it.each(['round-robin', 'knockout'])('nobody can be marked absent in a %s', (format) => {
  expect(given(start(format, 4)).refusalOf(changeEntry('p1', { status: 'absent' }))).toBe('not-in-this-format');
});

describe('a double forfeit in a bracket', () => {
  it('advances neither player, and gives their next opponent a walkover', () => {
    const cup = given(start('knockout', 4)).when(bothForfeit('r1b1'), win('p2'));
    expect(cup.fixture('r1b1').winner).toBeNull();
    expect(cup.fixture('r2b1')).toMatchObject({ bye: true, winner: 'p2' });
    expect(cup.champion).toBe('p2');
  });

  it.each(['double-elimination', 'consolation'])('gives neither player a second chance in a %s', (format) => {
    const cup = given(start(format, 4)).when(bothForfeit('r1b1'), playOut());
    expect(cup.fixturesOf('p1')).toHaveLength(1);
    expect(cup.fixturesOf('p4')).toHaveLength(1);
  });

  it('in the final finishes the tournament with no winner', () => {
    const cup = given(start('knockout', 4), seedsWin()).when(bothForfeit('r2b1'));
    expect(cup.status).toBe('finished');
    expect(cup.champion).toBeNull();
    expect(cup.ranks).toEqual({ p1: 2, p2: 2, p3: 3, p4: 3 });
  });
});

it('a single forfeit in a double elimination is a first loss', () => {
  expect(given(start('double-elimination', 4)).when(winByForfeit('p1')).fixture('l1b1').players).toContain('p4');
});

function isAbsent({ status }: { status: string }) {
  return status === 'absent';
}
