import { beginOnline, changeFixture, given, nextRound, playOut, result, seedsWin, start, undo, win } from './testing';

describe.each(['swiss', 'round-robin'])('a result from round 2 of a %s, corrected in round 4', (format) => {
  function inRoundFour(corrections: 'immediate' | 'fide') {
    const before = given(start(format, 8, { rounds: 5, corrections }), nextRound(), nextRound(), nextRound());
    const { id, players } = before.gameOf('p1', 2)!;
    const loser = players.find((player) => player !== 'p1')!;
    return { before, id, loser, after: before.when(result(id, { winner: loser, reason: 'Slip reversed' })) };
  }

  describe('under club rules', () => {
    it('counts at once', () => {
      const { before, after, loser } = inRoundFour('immediate');
      expect(after.points).toEqual({ ...before.points, p1: 2, [loser]: before.points[loser]! + 1 });
    });

    it('changes the standings after round 2, and not those after round 1', () => {
      const { before, after } = inRoundFour('immediate');
      expect(after.standingsAfter(2)).not.toEqual(before.standingsAfter(2));
      expect(after.standingsAfter(1)).toEqual(before.standingsAfter(1));
    });

    it('changes no pairing', () => {
      const { before, after } = inRoundFour('immediate');
      expect(after.fixtures.map(({ players }) => players)).toEqual(before.fixtures.map(({ players }) => players));
    });

    it('can be undone, which restores every number', () => {
      const { before, after, id } = inRoundFour('immediate');
      expect(after.when(undo(id)).standings).toEqual(before.standings);
    });
  });

  describe('under FIDE’s rule', () => {
    it('leaves the standings alone', () => {
      const { before, after } = inRoundFour('fide');
      expect(after.standings).toEqual(before.standings);
    });

    it('changes the rating report', () => {
      const { after, id, loser } = inRoundFour('fide');
      expect(after.fixture(id)).toMatchObject({ winner: 'p1', ratedAs: { winner: loser } });
      expect(after.roundsOf('p1', { forRating: true })?.[1]).toMatchObject({ outcome: 'loss' });
    });
  });
});

describe('under FIDE’s rule, a correction', () => {
  const inRoundTwo = () => given(start('swiss', 4, { rounds: 3, corrections: 'fide' }), nextRound());
  const toDraw = result('r1b1', { winner: null, reason: 'It was drawn' });

  it('counts in full while the next round is being played', () => {
    expect(inRoundTwo().when(toDraw).fixture('r1b1')).toMatchObject({ winner: null, ratedAs: null });
  });

  it('is for the rating report alone once the next round has its last result', () => {
    const cup = inRoundTwo().when(seedsWin(), toDraw);
    expect(cup.fixture('r1b1')).toMatchObject({ winner: 'p1', ratedAs: { winner: null } });
  });

  it('always counts in full in a league', () => {
    const cup = given(start('round-robin', 4, { league: true, corrections: 'fide' }), seedsWin()).when(toDraw);
    expect(cup.fixture('r1b1')).toMatchObject({ winner: null, ratedAs: null });
  });
});

it('a correction that gives a life back reopens a finished tournament with lives', () => {
  const cup = given(start('lives', 2, { lives: 1 }), win('p1'));
  expect(cup.when(result('r1b1', { winner: null, reason: 'It was drawn' })).events).toContain('reopened');
});

describe.each(['knockout', 'double-elimination', 'consolation'])('a new winner of a %s’s semi-final', (format) => {
  const beforeTheFinal = () => given(start(format, 4), seedsWin());
  const appeal = (dependents?: 'keep' | 'void') => result('r1b1', { winner: 'p4', reason: 'Appeal', dependents });

  it('takes the place in a final that has not begun, as a new match', () => {
    const before = beforeTheFinal();
    const after = before.when(appeal());
    expect(after.fixture('r2b1')).toMatchObject({ status: 'open', players: ['p4', 'p2'] });
    expect(after.recorded('fixture-cleared')).toContainEqual({ fixture: 'r2b1', match: before.fixture('r2b1').match });
  });

  it.each([
    ['has begun online', beginOnline('r2b1')],
    ['is adjourned', changeFixture('r2b1', { adjourned: true })],
    ['has a result', win('p1')],
  ])('leaves alone a final that %s', (_, play) => {
    const before = beforeTheFinal().when(play);
    const after = before.when(appeal('keep'));
    expect(before.dependentsOf('r1b1')).toEqual(['r2b1']);
    expect(after.fixture('r2b1')).toEqual(before.fixture('r2b1'));
    expect(after.fixture('r1b1')).toMatchObject({ winner: 'p4', kept: true });
  });

  it('has a played final replayed if the arbiter voids it', () => {
    const cup = beforeTheFinal().when(playOut(), appeal('void'));
    expect(cup.status).toBe('running');
    expect(cup.fixture('r2b1')).toMatchObject({ status: 'open', players: ['p4', 'p2'] });
  });

  it('leaves the tournament finished if the arbiter keeps the later matches', () => {
    expect(beforeTheFinal().when(playOut(), appeal('keep')).status).toBe('finished');
  });
});

it('a corrected score in a bracket disturbs no later match', () => {
  const cup = given(start('knockout', 4, { kind: 'backgammon', length: 5 }), seedsWin());
  expect(cup.when(result('r1b1', { winner: 'p1', score: [5, 2] })).events).toEqual(['result-recorded']);
});

describe('the first result of a finished double elimination', () => {
  const finished = () => given(start('double-elimination', 4), playOut());
  const appeal = result('r1b1', { winner: 'p4', reason: 'Appeal', dependents: 'void' });

  it('has the later matches of both brackets resting on it', () => {
    expect(finished().dependentsOf('r1b1').sort()).toEqual(['f1b1', 'l1b1', 'l2b1', 'r2b1']);
  });

  it('opens the next match of each bracket when it is corrected and those are voided', () => {
    expect(finished().when(appeal).openIds).toEqual(['r2b1', 'l1b1']);
  });

  it('brings the voided matches back when that correction is undone', () => {
    const before = finished();
    const after = before.when(appeal, undo('r1b1'));
    expect(after.status).toBe('finished');
    expect(after.standings).toEqual(before.standings);
    expect(after.fixtures.map(({ match }) => match)).toEqual(before.fixtures.map(({ match }) => match));
  });
});
