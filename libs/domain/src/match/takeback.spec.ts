import { otherSeat, type Seat } from '@scorebook/games-core';
import { actionsOf, gamesOf, pliesOf, seatToAct, stepsOf, type TimeControlRequest } from '../index';
import { Table } from './testing/table';

const friendly = (request = {}, clock: TimeControlRequest | null = null) =>
  new Table(clock, request, { takebacks: true });
const played = (table: Table, moves: string) => moves.split(' ').reduce((each, move) => each.move(move), table);
const ask = (table: Table, seat: Seat) => table.do({ type: 'offer-takeback' }, { seat });
const takeBack = (table: Table, seat: Seat) =>
  ask(table, seat).do({ type: 'accept-takeback' }, { seat: otherSeat(seat) });
const movesOf = ({ state }: Table) =>
  stepsOf(state)
    .flatMap(({ params }) => params['move'] ?? [])
    .join(' ');
const typesOf = ({ state }: Table, seat: Seat) => actionsOf(state, seat).map(({ type }) => type);

describe('a takeback', () => {
  it('takes back the last move, or with it the reply', () => {
    expect(movesOf(takeBack(played(friendly(), 'e4 e5 Nf3'), 0))).toBe('e4 e5');
    const table = takeBack(played(friendly(), 'e4 e5 Nf3'), 1);
    expect(movesOf(table)).toBe('e4');
    expect(seatToAct(table.state)).toBe(1);
    expect(pliesOf(table.state)).toBe(1);
  });

  it('can be repeated back to the start, and no further', () => {
    const table = takeBack(takeBack(played(friendly(), 'e4 e5 Nf3'), 0), 0);
    expect(movesOf(table)).toBe('');
    expect(() => ask(table, 0)).toThrow('nothing-to-take-back');
  });

  it('needs the consent of the opponent', () => {
    const table = ask(played(friendly(), 'e4'), 0);
    expect(() => table.do({ type: 'accept-takeback' }, { seat: 0 })).toThrow('no-takeback-asked');
    expect(movesOf(table.do({ type: 'decline-takeback' }, { seat: 1 }))).toBe('e4');
    expect(() => table.do({ type: 'accept-takeback' }, { seat: 1 })).toThrow('no-takeback-asked');
  });

  it('can be asked for once in a position, and lapses with a move', () => {
    const table = ask(played(friendly(), 'e4'), 0).do({ type: 'decline-takeback' }, { seat: 1 });
    expect(() => ask(table, 0)).toThrow('takeback-asked');
    ask(table.move('e5'), 0).move('Nf3');
    expect(() => table.do({ type: 'accept-takeback' }, { seat: 1 })).toThrow('no-takeback-asked');
  });

  it('makes a move that crossed it stale', () => {
    const table = played(friendly(), 'e4 e5');
    const { version } = table.state;
    expect(() => takeBack(table, 0).do({ type: 'move', move: 'Nf3' }, { version })).toThrow('stale-version');
  });

  it('is not offered outside a friendly', () => {
    const table = played(new Table(null), 'e4');
    expect(typesOf(table, 0)).not.toContain('offer-takeback');
    expect(() => ask(table, 0)).toThrow('no-takebacks');
  });

  it('reaches neither into the game before nor the moves of a ballot', () => {
    const second = played(friendly({ length: 2 }), 'e4 e5').do({ type: 'resign' });
    expect(() => ask(second, 0)).toThrow('nothing-to-take-back');
    const ballot = friendly({ kind: 'draughts', variant: 'english', length: 2, options: { ballot: true } });
    expect(movesOf(ballot)).not.toBe('');
    expect(() => ask(ballot, 0)).toThrow('nothing-to-take-back');
  });

  it('takes back the repetitions too', () => {
    const table = takeBack(played(friendly(), 'Nf3 Nf6 Ng1 Ng8'), 1);
    expect(typesOf(played(table, 'Ng8 Nf3 Nf6'), 0)).not.toContain('claim-draw');
    expect(typesOf(played(table, 'Ng1 Ng8'), 0)).toContain('claim-draw');
  });

  it('does not bring back an offer of a draw', () => {
    const table = played(friendly(), 'e4 e5').do({ type: 'offer-draw' }, { seat: 1 }).move('Nf3');
    expect(typesOf(takeBack(table, 0), 0)).not.toContain('accept-draw');
  });

  it('leaves the move and its clock reading out of the record', () => {
    const table = played(friendly({}, { type: 'increment', seconds: 60 }).wait(1000), 'e4 e5');
    takeBack(table, 1).wait(5000).move('c5');
    const [game] = gamesOf(table.state.game, table.events);
    expect(game?.facts.slice(1)).toMatchObject([{ move: 'e4' }, { move: 'c5' }]);
    expect(game?.annotations).toEqual({ 1: { clockMs: 59_000 }, 2: { clockMs: 55_000 } });
  });
});

describe('the clock in a takeback', () => {
  it('keeps the time that was used, takes back the increments, and runs for the asker', () => {
    const table = friendly({}, { type: 'increment', seconds: 60, increment: 5 })
      .wait(3000)
      .move('e4')
      .wait(2000)
      .move('e5');
    expect(takeBack(table.wait(1000), 0).left).toEqual([56_000, 58_000]);
    expect(table.wait(1000).left).toEqual([55_000, 58_000]);
  });

  it('leaves a player at least one increment', () => {
    const table = friendly({}, { type: 'increment', seconds: 10, increment: 5 }).wait(9900).move('e4');
    expect(takeBack(table, 0).left).toEqual([5000, 10_000]);
  });

  it('saves nobody whose time is up', () => {
    const table = ask(friendly({}, { type: 'increment', seconds: 10 }).move('e4'), 0).wait(10_001);
    expect(() => table.do({ type: 'accept-takeback' }, { seat: 1 })).toThrow('time-is-up');
  });
});

describe('a takeback in backgammon', () => {
  const opened = () => {
    const table = friendly({ kind: 'backgammon', length: 5 });
    return { table, opener: seatToAct(table.state)! };
  };

  it('gives the same roll to play again, and leaves the next one as it was', () => {
    const [{ table, opener }, straight] = [opened(), opened().table];
    const before = table.state.play;
    expect(takeBack(table.playFirst(), opener).state.play).toEqual(before);
    table.do(actionsOf(table.state, opener)[1]!).do({ type: 'roll' });
    expect(table.events.at(-1)).toEqual(straight.playFirst().do({ type: 'roll' }).events.at(-1));
  });

  it.each(['roll', 'double'])('is over once the opponent has chosen to %s, even if it was asked for', (type) => {
    const { table, opener } = opened();
    ask(table.playFirst(), opener).do({ type });
    expect(() => table.do({ type: 'accept-takeback' }, { seat: otherSeat(opener) })).toThrow('no-takeback-asked');
    expect(() => ask(table, opener)).toThrow('nothing-to-take-back');
    expect(() => ask(table, otherSeat(opener))).toThrow('nothing-to-take-back');
  });

  it('never reaches back over a roll', () => {
    const { table, opener } = opened();
    table.playFirst().do({ type: 'roll' }).playFirst();
    expect(() => ask(table, opener)).toThrow('nothing-to-take-back');
    takeBack(table, otherSeat(opener));
    expect([...typesOf(table, 0), ...typesOf(table, 1)]).not.toContain('offer-takeback');
  });
});
