import type { Seat } from '@scorebook/games-core';
import { act, checkMayRule, countsInTables, matchDeadline, seatToAct, type TimeControlRequest } from '../index';
import { SEED, Table } from './testing/table';

describe('berserk', () => {
  const arena = (clock: TimeControlRequest, request = {}) => new Table(clock, request, { berserk: true });
  const berserk = (table: Table, seat: Seat) => table.do({ type: 'berserk' }, { seat });
  const BLITZ = { type: 'increment', seconds: 180, increment: 2 } as const;

  it('halves the time and drops the increment, for that player alone', () => {
    const table = berserk(arena(BLITZ).wait(1000), 0);
    expect(matchDeadline(table.state)).toBe(table.now + 89_500);
    expect(table.move('e4').move('e5').left).toEqual([89_000, 182_000]);
  });

  it('makes 1+0 of 1+2', () => {
    expect(berserk(arena({ ...BLITZ, seconds: 60 }), 0).move('e4').left).toEqual([60_000, 60_000]);
  });

  it('halves a reserve and its delay', () => {
    const table = berserk(arena({ type: 'delay', seconds: 120, delay: 12 }), 1).move('e4');
    expect(table.wait(7000).left).toEqual([120_000, 59_000]);
  });

  it('holds for every game of a match', () => {
    expect(berserk(arena(BLITZ, { length: 2 }), 1).do({ type: 'resign' }).left).toEqual([180_000, 90_000]);
  });

  it('is open until one’s own first move, once, and also when the opponent’s move crosses it', () => {
    const table = arena(BLITZ);
    const { version } = table.state;
    table.move('e4').do({ type: 'berserk' }, { seat: 1, version });
    expect(table.state.berserk).toEqual([false, true]);
    expect(() => berserk(table, 0)).toThrow('too-late-to-berserk');
    expect(() => berserk(table, 1)).toThrow('too-late-to-berserk');
  });

  it('is refused where it would bring down the flag, and where it is not allowed', () => {
    expect(() => berserk(arena(BLITZ).wait(90_000), 0)).toThrow('too-late-to-berserk');
    expect(() => berserk(new Table(BLITZ), 0)).toThrow('no-berserk');
  });
});

describe('doubles', () => {
  const doubles = () => new Table(null, { kind: 'backgammon' }, { partners: ['a2', 'b2'] });
  const actAs = ({ state, now }: Table, id: string, player: string, role: 'player' | 'arbiter' = 'player') =>
    act(state, {
      actor: { id, role },
      player,
      version: state.version,
      action: { type: 'concede' },
      now,
      serverSeed: SEED,
    });

  it('let either partner act for their own side, under either name', () => {
    const finished = { type: 'match.finished', data: { winner: 1 } };
    expect(actAs(doubles(), 'a2', 'a2')).toMatchObject({ value: [finished] });
    expect(actAs(doubles(), 'a2', 'a')).toMatchObject({ value: [finished] });
  });

  it('let no partner act for the other side or rule on the match, not even an arbiter', () => {
    expect(actAs(doubles(), 'a2', 'b', 'arbiter')).toMatchObject({ refusal: { code: 'acting-for-opponent' } });
    expect(checkMayRule(doubles().state, { id: 'b2', role: 'arbiter' }).ok).toBe(false);
  });

  it('count in no personal table', () => {
    const table = doubles();
    expect(countsInTables(table.do({ type: 'concede' }, { seat: seatToAct(table.state)! }).state)).toBe(false);
  });
});
