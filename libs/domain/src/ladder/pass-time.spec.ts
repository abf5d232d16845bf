import { withinReach, checkChallenge } from '@scorebook/formats-ladder';
import { drawLot } from '@scorebook/ledger';
import * as domain from '../index';
import { ARBITER, dayAfter, player, TestLadder, valueOf } from './testing/test-ladder';

describe('a deadline', () => {
  it('makes silence a refusal on the day after the last', () => {
    const ladder = new TestLadder().challenge('E', 'B');
    expect(ladder.wakeOn(14).open).toHaveLength(1);
    expect(ladder.wakeOn(15).rungs).toBe('AEBCD');
    expect(ladder.recorded('challenge-closed')).toMatchObject([{ end: 'unanswered', day: dayAfter(15) }]);
  });

  it('is the same day where no days are given', () => {
    expect(new TestLadder('AB', { playDays: 0 }).challenge('B', 'A').wakeOn(1).rungs).toBe('BA');
  });

  it('ends an unplayed game with no winner, which the result of a game that was played corrects', () => {
    const ladder = new TestLadder().challenge('E', 'B', ARBITER).wakeOn(20);
    expect(ladder.lastGame.results).toMatchObject([{ type: 'double-forfeit', source: 'rules' }]);
    expect(ladder.rungs).toBe('ABCDE');
    expect(ladder.result('E').rungs).toBe('AEBCD');
  });

  it('leaves a game that is being played online, or that a player has reported', () => {
    const ladder = new TestLadder().challenge('E', 'D', ARBITER);
    ladder.begun.add(ladder.lastGame.match!);
    ladder.challenge('C', 'B', ARBITER);
    const report = { player: 'C', winner: 'C', score: null, playedOn: null };
    ladder.record({ ok: true, value: valueOf(domain.reportResult(ladder.seated(), report)).events });
    expect(ladder.wakeOn(20).open).toHaveLength(2);
  });

  it('can be put off by an arbiter', () => {
    const ladder = new TestLadder().challenge('E', 'B', ARBITER);
    ladder.record(domain.changeFixture(ladder.state, ladder.seated(), { deadline: dayAfter(20) }));
    expect(ladder.wakeOn(20).open).toHaveLength(1);
    expect(ladder.wakeOn(21).open).toEqual([]);
  });

  it('starts again for a game whose forfeit is undone', () => {
    const ladder = new TestLadder().challenge('E', 'B').wakeOn(16).undo().wakeOn(16);
    expect(ladder.lastGame).toMatchObject({ status: 'open', deadline: dayAfter(30) });
    expect(ladder.rungs).toBe('ABCDE');
  });
});

describe('idleness', () => {
  it('costs a rung after 31 days, the lowest first, so idle neighbours keep their order', () => {
    const ladder = new TestLadder().wakeOn(10).play('E', 'D', 'D');
    expect(ladder.wakeOn(30).rungs).toBe('ABCDE');
    expect(ladder.wakeOn(31).rungs).toBe('DABCE');
    expect(ladder.recorded('rungs-dropped')).toMatchObject([{ player: 'C' }, { player: 'B' }, { player: 'A' }]);
  });

  it('costs a rung for each span, and no more when it is checked again', () => {
    const ladder = new TestLadder('ABC', { idleDays: 7, rechallenge: 'at-once' });
    expect(ladder.wakeOn(5).play('C', 'B', 'B').wakeOn(7).wakeOn(8).rungs).toBe('BAC');
    expect(ladder.wakeOn(12).play('C', 'B', 'B').wakeOn(13).rungs).toBe('BAC');
    expect(ladder.wakeOn(14).rungs).toBe('BCA');
  });

  it('changes nothing while nobody plays, and records one event for years of that', () => {
    const ladder = new TestLadder().wakeOn(1000);
    expect(ladder.rungs).toBe('ABCDE');
    expect(ladder.recorded('idleness-checked')).toHaveLength(1);
  });

  it('spares someone with an open challenge', () => {
    const ladder = new TestLadder().wakeOn(25).play('E', 'D', 'D').challenge('C', 'B');
    expect(ladder.wakeOn(31).rungs).toBe('BACDE');
  });

  it('does not reach back when it is switched on', () => {
    const ladder = new TestLadder('ABC', { idleDays: 0 }).wakeOn(40).play('C', 'B', 'B');
    ladder.record(domain.changeRules(ladder.decision, { idleDays: 7 }, { note: 'note' }));
    expect(ladder.wakeOn(41).rungs).toBe('ABC');
    expect(ladder.wakeOn(42).rungs).toBe('BAC');
  });
});

describe('the end', () => {
  it('comes after the last day, and an unanswered challenge then costs nothing', () => {
    const ladder = new TestLadder('ABCDE', { deadline: dayAfter(10) }).wakeOn(9).challenge('E', 'B').wakeOn(11);
    expect(ladder.state.status).toBe('finished');
    expect(ladder.rungs).toBe('ABCDE');
    expect(() => ladder.challenge('E', 'B')).toThrow('ladder-closed');
  });

  it('lets accepted games be played when an arbiter closes the ladder', () => {
    const ladder = new TestLadder().challenge('C', 'B').challenge('D', 'A', ARBITER);
    ladder.record(domain.finishEarly(ladder.decision, { note: null }));
    expect(ladder.open).toMatchObject([{ challenger: 'D' }]);
    const { state } = ladder.result('D');
    expect(domain.championOf(state, domain.standingsOf(state))).toBe('D');
  });
});

test('the weeks in which a ladder was cancelled cost nobody anything', () => {
  const ladder = new TestLadder().wakeOn(10).play('E', 'D', 'D').challenge('C', 'B', ARBITER);
  ladder.record(domain.cancelTournament(ladder.decision, 'note')).wakeOn(35);
  ladder.record(domain.reinstateTournament(ladder.decision)).wakeOn(36);
  expect(ladder.rungs).toBe('ABCDE');
  expect(ladder.open).toMatchObject([{ challenger: 'C', lastDay: dayAfter(49) }]);
});

describe('a server that was off for weeks', () => {
  /** Three weeks of challenges by lot, of which some are played, some only accepted and some left unanswered. */
  function busyLadder(seed: number) {
    const ladder = new TestLadder('ABCDEFGH', { idleDays: 10, playDays: 6, onRefusal: seed % 2 ? 'loss' : 'drop' });
    for (let day = 0; day < 21; day++) {
      const pick = <Item>(name: string, items: readonly Item[]) => drawLot(`${seed} ${day} ${name}`, items)[0];
      const { position } = ladder.wakeOn(day);
      const challenger = pick('challenger', position.order)!;
      const defender = pick('defender', withinReach(position, challenger));
      if (!defender || checkChallenge(position, challenger, defender, ladder.day)) continue;
      const fate = pick('fate', ['unanswered', 'accepted', challenger, defender])!;
      ladder.challenge(challenger, defender);
      if (fate !== 'unanswered') ladder.answer(player(defender), { answer: 'accept' });
      if (fate.length === 1) ladder.result(fate);
    }
    return ladder;
  }

  it.each([1, 2, 3, 4, 5, 6, 7, 8])('takes the same steps as one that ran every day (seed %i)', (seed) => {
    const [daily, off] = [busyLadder(seed), busyLadder(seed)];
    const before = off.position.book.steps.length;
    for (let day = 21; day <= 70; day++) daily.wakeOn(day);
    expect(off.wakeOn(70).position.book.steps.length).toBeGreaterThan(before);
    expect(off.position.book).toEqual(daily.position.book);
    expect(off.rungs).toBe(daily.rungs);
  });
});
