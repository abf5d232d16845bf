import { differencesIn, withSight } from '@scorebook/dice/browser';
import { Device } from '@scorebook/dice/testing';
import { otherSeat, type GameAction, type Seat } from '@scorebook/games-core';
import { hashText } from '@scorebook/ledger';
import { act, actionsOf, matchDeadline, seatToAct, SYSTEM, type MatchTerms, type TimeControlRequest } from '../index';
import { SEED, Table } from './testing/table';

/** A match of backgammon past its first move, whose players have both committed to a chain. */
class DiceTable extends Table {
  private secrets = 0;
  readonly devices = [this.device(0), this.device(1)] as const;
  readonly roller: Seat;
  readonly other: Seat;

  constructor(clock: TimeControlRequest | null = null, terms: MatchTerms = {}) {
    super(clock, { kind: 'backgammon', length: 5 }, terms);
    for (const device of this.devices) this.as(device.seat, device.commit());
    this.playFirst();
    this.roller = seatToAct(this.state)!;
    this.other = otherSeat(this.roller);
  }

  device(seat: Seat) {
    return new Device(seat, () => hashText(`secret ${this.secrets++}`));
  }

  as(seat: Seat, action: GameAction, version = this.state.version) {
    const player = this.state.players[seat];
    const command = { actor: { id: player, role: 'player' }, player, version, action } as const;
    return this.accept(act(this.state, { ...command, now: this.now, serverSeed: SEED }));
  }

  ask(seat = this.roller) {
    return this.as(seat, this.devices[seat].roll(this.state));
  }

  answer(seat = this.other) {
    return this.as(seat, this.devices[seat].link(this.state));
  }

  get links() {
    return this.state.dice!.links;
  }

  /** How the latest roll was made, by the roller and then by the other. */
  get parts() {
    const { parts } = this.links.latest!;
    return [this.roller, this.other].map((seat) => (!parts[seat] ? 'missing' : parts[seat].ahead ? 'ahead' : 'given'));
  }

  differences(seat: Seat) {
    const { commitments, links } = this.state.dice!;
    const roll = { n: links.next - 1, dice: links.rolled!, seed: commitments.at(-1)! };
    return differencesIn(this.devices[seat].memory, seat, [{ ...roll, made: links.latest }]);
  }
}

const DELAY = { type: 'delay', seconds: 60, delay: 10 } as const;

describe('a roll', () => {
  it('waits for the other link, and allows nothing else meanwhile', () => {
    const table = new DiceTable(null, { takebacks: true });
    const { next } = table.links;
    table.ask();
    expect(table.links.next).toBe(next);
    expect(actionsOf(table.state, table.roller)).toEqual([{ type: 'roll' }, { type: 'concede' }]);
    expect(() => table.as(table.roller, { type: 'double' })).toThrow('roll-awaited');
    expect(() => table.as(table.other, { type: 'offer-takeback' })).toThrow('roll-awaited');
    expect(table.answer().links.next).toBe(next + 1);
    expect(table.parts).toEqual(['given', 'given']);
  });

  it('waits on nobody’s clock, and keeps what was left of the delay', () => {
    const table = new DiceTable(DELAY).wait(4000).ask();
    expect(matchDeadline(table.state)).toBeNull();
    table.wait(600_000).sweep().answer();
    expect(table.state.clock).toMatchObject({ running: table.roller, remainingMs: [60_000, 60_000], freeMs: 6000 });
  });

  it('opens the next game only with both links, and keeps the break', () => {
    const table = new DiceTable(DELAY);
    table.as(table.roller, { type: 'double' }).as(table.other, { type: 'drop' });
    expect(table.state).toMatchObject({
      games: 2,
      clock: { running: null },
      dice: { links: { wait: { seat: null } } },
    });
    expect(table.wait(60_000).answer(0).links.wait).not.toBeNull();
    expect(seatToAct(table.state)).toBe(0);
    expect(table.answer(1).state.clock).toMatchObject({ running: seatToAct(table.state), freeMs: 20_000 });
  });

  it('is made at once on a link that came ahead', () => {
    expect(new DiceTable().answer().ask().parts).toEqual(['given', 'ahead']);
  });

  it('can be made without a link by the roller, and never by whoever holds it back', () => {
    const table = new DiceTable().ask();
    expect(() => table.as(table.other, { type: 'roll' })).toThrow('roll-awaited');
    expect(table.as(table.roller, { type: 'roll' }).parts).toEqual(['given', 'missing']);
  });

  it('takes no link from a roller who asked without one', () => {
    const table = new DiceTable();
    table.as(table.roller, { type: 'roll' }).answer(table.roller).answer();
    expect(table.parts).toEqual(['missing', 'given']);
  });

  it('makes the move before it final, so that no takeback gives a second chance', () => {
    const table = new DiceTable(null, { takebacks: true });
    table.as(table.other, { type: 'offer-takeback' }).ask();
    expect(() => table.as(table.roller, { type: 'accept-takeback' })).toThrow('roll-awaited');
    expect(() => table.answer().as(table.roller, { type: 'accept-takeback' })).toThrow('no-takeback-asked');
  });

  it('needs fresh links after a new seed', () => {
    const table = new DiceTable().ask();
    table.record([{ type: 'match.dice-recommitted', data: { commitment: 'new' } }]).answer();
    expect(table.links.wait).not.toBeNull();
    expect(table.answer(table.roller).links.latest!.parts[table.roller]!.index).toBe(2);
    expect(table.differences(table.roller)).toEqual([]);
  });
});

describe('a link', () => {
  it('is refused unless it is the next of its chain', () => {
    const table = new DiceTable().ask();
    const [chain] = table.devices[table.other].chains.values();
    for (const link of [chain![2], chain![0], 'nonsense', 7, undefined])
      expect(() => table.as(table.other, { type: 'link', link, n: table.links.next })).toThrow('false-link');
  });

  it('changes nothing when it comes twice, nor does giving up on it just as it came', () => {
    const table = new DiceTable().ask();
    const [link, asked] = [table.devices[table.other].link(table.state), table.state.version];
    const { version } = table.as(table.other, link).state;
    expect(table.as(table.other, link, asked).as(table.roller, { type: 'roll' }, asked).state.version).toBe(version);
  });
});

describe('a new chain', () => {
  it('counts at once while no link is out', () => {
    const table = new DiceTable();
    table.as(table.other, table.devices[table.other].commit());
    expect(table.ask().answer().parts).toEqual(['given', 'given']);
  });

  it('ends a wait, and is not in that roll, which it could have been picked for', () => {
    const rolls = [1, 2].map((count) => {
      const table = new DiceTable().ask();
      const chains = Array.from({ length: count }, () => table.devices[table.other].commit());
      expect(table.as(table.other, chains.at(-1)!).parts).toEqual(['given', 'missing']);
      return table.links.rolled;
    });
    expect(rolls[0]).toBe(rolls[1]);
  });

  it('is not in a roll whose other link came ahead', () => {
    const table = new DiceTable().answer();
    expect(table.as(table.roller, table.devices[table.roller].commit()).ask().parts).toEqual(['missing', 'ahead']);
  });

  it('makes a request stale that crossed it, whose link is then not used again', () => {
    const table = new DiceTable();
    const [roll, { version }] = [table.devices[table.roller].roll(table.state), table.state];
    expect(table.devices[table.roller].needsNewChain(table.state)).toBe(false);
    table.as(table.other, table.devices[table.other].commit());
    expect(() => table.as(table.roller, roll, version)).toThrow('stale-version');
    expect(table.devices[table.roller].needsNewChain(table.state)).toBe(true);
  });

  it('cannot come from an official, or be anything but a hash', () => {
    const table = new DiceTable();
    const command = { actor: SYSTEM, player: 'a', version: 0, now: table.now, serverSeed: SEED };
    expect(() => table.accept(act(table.state, { ...command, action: table.device(0).commit() }))).toThrow(
      'chain-for-another',
    );
    expect(() => table.as(0, { type: 'chain', chain: 'abc' })).toThrow('bad-chain');
  });
});

describe('the browser’s memory', () => {
  it('notices that its link was dropped, and does not use it for the next roll', () => {
    const table = new DiceTable().ask();
    table.devices[table.other].link(table.state);
    table.as(table.roller, { type: 'roll' });
    expect(table.differences(table.other)).toMatchObject([{ kind: 'dropped' }]);
    expect(table.devices[table.other].needsNewChain(table.state)).toBe(true);
  });

  it('notices a request that was only shown to it, to get its link before a double', () => {
    const table = new DiceTable();
    const before = [table.state, [...table.events]] as const;
    table.ask().devices[table.other].link(table.state);
    [table.state, table.events] = before;
    table.as(table.roller, { type: 'double' }).as(table.other, { type: 'take' }).ask().answer();
    expect(table.differences(table.other)).toMatchObject([{ kind: 'misused' }]);
  });

  it.each([
    [true, []],
    [false, [{ kind: 'misused' }]],
  ])('holds the record to a link having left ahead, though it arrived later (labelled: %s)', (ahead, found) => {
    const table = new DiceTable();
    const link = table.devices[table.other].link(table.state);
    table.ask().as(table.other, ahead ? link : { ...link, ahead });
    expect(table.differences(table.other)).toMatchObject(found);
  });

  it('notices a roll that is gone, and one that has changed', () => {
    const { links } = new DiceTable().ask().answer();
    const memory = withSight({ released: {}, seen: {}, spent: {} }, links);
    const n = links.next - 1;
    expect(differencesIn(memory, 0, [])).toEqual([{ kind: 'gone', n }]);
    expect(differencesIn(memory, 0, [{ n, dice: '0-0', seed: '', made: null }])).toEqual([{ kind: 'changed', n }]);
  });
});
