import { draw, given, report, start, win } from './testing';

const reported = () =>
  given(
    start('knockout', 4, { kind: 'backgammon', length: 5 }),
    report('r1b1', 'p1', { winner: 'p1', score: [5, 2], playedOn: '2026-03-07' }),
  );

describe('a player’s report of a result', () => {
  it('decides nothing on its own', () => {
    expect(reported().fixture('r1b1')).toMatchObject({ status: 'open', reports: [{ player: 'p1', winner: 'p1' }] });
  });

  it('counts, with its score and day, once the opponent names the same winner', () => {
    const cup = reported().when(report('r1b1', 'p4', { winner: 'p1' }));
    expect(cup.fixture('r1b1')).toMatchObject({
      result: { winner: 'p1', score: [5, 2], playedOn: '2026-03-07' },
      reports: [],
    });
  });

  it('can be changed until the opponent has reported', () => {
    const cup = reported().when(report('r1b1', 'p1', { winner: 'p4' }));
    expect(cup.fixture('r1b1').reports).toMatchObject([{ player: 'p1', winner: 'p4' }]);
  });

  it('is recorded once when it is sent twice', () => {
    const again = report('r1b1', 'p1', { winner: 'p1', score: [5, 2], playedOn: '2026-03-07' });
    expect(reported().when(again).events).toEqual([]);
  });

  it('changes nothing when it repeats the recorded result', () => {
    const cup = reported().when(win('p1'));
    expect(cup.when(report('r1b1', 'p4', { winner: 'p1' })).events).toEqual([]);
  });

  it('is refused when it contradicts the recorded result', () => {
    const cup = reported().when(win('p1'));
    expect(cup.refusalOf(report('r1b1', 'p4', { winner: 'p4' }))).toBe('result-stands');
  });

  it('is refused from a bystander', () => {
    expect(reported().refusalOf(report('r1b1', 'p2', { winner: 'p1' }))).toBe('not-your-game');
  });
});

describe('two reports that differ', () => {
  const disputed = () =>
    given(start('swiss', 2), report('r1b1', 'p1', { winner: 'p1' }), report('r1b1', 'p2', { winner: null }));

  it('are both kept, and neither counts', () => {
    const cup = disputed();
    expect(cup.fixture('r1b1')).toMatchObject({ status: 'open', reports: [{ winner: 'p1' }, { winner: null }] });
    expect(cup.points).toEqual({ p1: 0, p2: 0 });
  });

  it('are a dispute even if only the scores differ', () => {
    const cup = reported().when(report('r1b1', 'p4', { winner: 'p1', score: [5, 4] }));
    expect(cup.fixture('r1b1').status).toBe('open');
  });

  it('cannot be changed', () => {
    expect(disputed().refusalOf(report('r1b1', 'p2', { winner: 'p1' }))).toBe('result-disputed');
  });

  it('give way to the arbiter’s result', () => {
    const cup = disputed().when(draw('r1b1'));
    expect(cup.fixture('r1b1').reports).toEqual([]);
    expect(cup.points).toEqual({ p1: 0.5, p2: 0.5 });
  });
});

it('takes no report where games are played online, back to back', () => {
  expect(given(start('arena', 2)).refusalOf(report('r1b1', 'p1', { winner: null }))).toBe('online-only');
});
