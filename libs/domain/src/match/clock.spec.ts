import { actionsOf, excuseOutage, gamesOf, matchDeadline, notePresence, replayOf, seatToAct } from '../index';
import { Table } from './testing/table';

const DAY = 86_400_000;

const blitz = { type: 'increment', seconds: 60, increment: 2 } as const;

describe('an increment clock', () => {
  it('starts when both are ready, and adds the increment to each move', () => {
    const table = new Table(blitz).wait(5000).move('e4').wait(1000);
    expect(table.left).toEqual([57_000, 59_000]);
    table.move('e5');
    const { frames } = replayOf(table.state, gamesOf(table.state.game, table.events), 1);
    expect(frames.map(({ clocksMs }) => clocksMs)).toEqual([undefined, [57_000, null], [57_000, 61_000]]);
  });

  it('is not pressed by an offer', () => {
    const table = new Table(blitz, { kind: 'draughts' })
      .wait(5000)
      .do({ type: 'offer-draw' })
      .do({ type: 'decline-draw' }, { seat: 1 })
      .wait(1000);
    expect(table.left).toEqual([54_000, 60_000]);
  });

  it('loses one game of several, and starts the next afresh after a break', () => {
    const table = new Table(blitz, { length: 2 }).wait(60_500).sweep();
    expect(table.state).toMatchObject({ result: null, games: 2, lastGame: { winner: 1, reason: 'time' } });
    expect(table.wait(11_000).left).toEqual([60_000, 59_000]);
  });
});

describe('a move that waited in the server', () => {
  const e4 = { type: 'move', move: 'e4' };

  it('is timed by its arrival, and the wait is charged to neither player', () => {
    const table = new Table(blitz).wait(64_000).do(e4, { waitedMs: 5000, thinkMs: 58_900 });
    expect(table.events.at(-1)).toMatchObject({ data: { waitedMs: 5000, lagCreditMs: 100 } });
    expect(table.left).toEqual([3100, 60_000]);
  });

  it('is too late if it arrived too late', () => {
    expect(() => new Table(blitz).wait(64_000).do(e4, { waitedMs: 3000 })).toThrow('time-is-up');
  });

  it('gains no time from before its turn', () => {
    const table = new Table(blitz).wait(1000).do(e4, { waitedMs: 5000 });
    expect(table.events.at(-1)).toMatchObject({ data: { waitedMs: 1000, remainingMs: [62_000, 60_000] } });
  });

  it('must stop the clock to count once the time is up', () => {
    const table = new Table(blitz, { kind: 'draughts' }).wait(64_000);
    expect(() => table.do({ type: 'offer-draw' }, { waitedMs: 5000 })).toThrow('time-is-up');
  });
});

describe('a move that races the flag', () => {
  it('counts when it was made in time, and the credit is recorded', () => {
    const table = new Table(blitz).wait(60_300).sweep().move('e4', 59_900);
    expect(table.events.at(-1)).toMatchObject({ data: { stopped: 0, lagCreditMs: 400, remainingMs: [2100, 60_000] } });
  });

  it('is refused when it was not, whatever the browser claims', () => {
    expect(() => new Table(blitz).wait(60_001).move('e4')).toThrow('time-is-up');
    expect(() => new Table(blitz).wait(60_501).move('e4', 0)).toThrow('time-is-up');
  });

  it('earns no more credit once the allowance of the match is spent', () => {
    const table = new Table({ type: 'increment', seconds: 600 }, { kind: 'backgammon', length: 25 });
    for (let actions = 0; actions < 300; actions++)
      table.wait(1000).do(actionsOf(table.state, seatToAct(table.state)!)[0]!, { thinkMs: 0 });
    expect(table.state.clock!.lagCreditMs).toEqual([15_000, 15_000]);
  });
});

describe('a fallen flag', () => {
  it.each([
    ['4k1n1/8/8/8/8/8/P7/4K3 w - - 0 1', { winner: 1, reason: 'time' }],
    ['4k1n1/8/8/8/8/8/Q7/4K3 w - - 0 1', { winner: null, reason: 'time-draw' }],
  ])('in %s gives %j', (position, result) => {
    const table = new Table(blitz, { position }).wait(60_499).sweep();
    expect(table.state.result).toBeNull();
    expect(table.wait(1).sweep().state.result).toMatchObject(result);
    expect([table.wait(5000).left, matchDeadline(table.state)]).toEqual([[0, 60_000], null]);
  });
});

describe('a delay clock in backgammon', () => {
  it('gives 12 seconds a turn and 2 minutes a point, never banks the delay, and loses the whole match', () => {
    const table = new Table({ type: 'delay' }, { kind: 'backgammon', length: 5 });
    const starter = seatToAct(table.state)!;
    expect(table.wait(3000).playFirst().left).toEqual([600_000, 600_000]);
    // The roll and the play share one delay.
    table.wait(10_000).playFirst().wait(10_000).playFirst();
    expect([table.left[starter], table.left[1 - starter]]).toEqual([600_000, 592_000]);
    expect(table.wait(612_500).sweep().state.result).toMatchObject({ winner: 1 - starter, reason: 'time' });
  });
});

describe('days per move', () => {
  it('starts each move afresh, and gives an outage back without pausing', () => {
    const table = new Table({ type: 'days', days: 3 })
      .wait(2 * DAY)
      .move('e4')
      .wait(DAY);
    const lastAlive = table.now;
    table
      .wait(10 * DAY)
      .record(excuseOutage(table.state, lastAlive, table.now))
      .sweep();
    expect([table.left, table.state.clock!.paused, table.state.result]).toEqual([[3 * DAY, 2 * DAY], null, null]);
  });
});

describe('a pause', () => {
  it('after an outage charges nobody, and ends when both players are back', () => {
    const table = new Table(blitz).wait(10_000);
    const lastAlive = table.now;
    table
      .wait(120_000)
      .record(excuseOutage(table.state, lastAlive, table.now))
      .sweep();
    expect(() => table.move('e4')).toThrow('clock-paused');
    table.playFirst().wait(30_000);
    expect([table.left, seatToAct(table.state)]).toEqual([[50_000, 60_000], 1]);
    expect(table.playFirst().wait(1000).left).toEqual([49_000, 60_000]);
  });

  it('by an arbiter is ended by an arbiter alone, who may add time but not in their own match', () => {
    const table = new Table(blitz).wait(10_000).rule({ type: 'pause' }).wait(DAY).sweep();
    expect(() => table.do({ type: 'ready' })).toThrow('clock-paused');
    expect(() => table.rule({ type: 'resume' }, { id: 'a', role: 'arbiter' })).toThrow('ruling-on-own-match');
    table.rule({ type: 'add-time', player: 'b', seconds: 120 }).rule({ type: 'resume' });
    expect(table.wait(1000).left).toEqual([49_000, 180_000]);
  });
});

it('records a disconnection once, keeps the clock running, and leaves a move in flight valid', () => {
  const table = new Table(blitz);
  const { version } = table.state;
  table
    .record(notePresence(table.state, 0, 'then'))
    .record(notePresence(table.state, 0, 'then'))
    .wait(20_000);
  expect([table.state.version, table.state.clock!.away]).toEqual([version + 1, [true, false]]);
  expect(table.do({ type: 'move', move: 'e4' }, { version }).left).toEqual([42_000, 60_000]);
});
