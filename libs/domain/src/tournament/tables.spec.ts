import { enterLate, undoResult } from '../index';
import { Event, NOBODY } from './testing/event';

const tables = ({ open }: Event) => Object.fromEntries(open.map(({ id, table }) => [id, table]));
const enter = (event: Event, callOff?: string[]) =>
  enterLate(event.decision, { player: `p${event.state.players.length + 1}`, rating: null, callOff }, NOBODY);
const undo = (event: Event, id: string) =>
  event.must(
    undoResult(event.decision, event.seated(event.fixture(id)), { note: null }, { policy: 'keep', begun: NOBODY }),
  );
const report = (event: Event, fixture: string) => {
  const player = event.fixture(fixture).seated![0]!;
  const data = { fixture, player, winner: player, score: null, playedOn: null };
  event.must({ ok: true, value: [{ type: 'tournament.result-reported', data }] });
};

describe('a late entry in a bracket', () => {
  it.each([2, null])('takes the bye on which no open match rests, with %s tables', (count) => {
    const event = new Event(5, { tables: count });
    const { match, table } = event.fixture('r2b2');
    event.must(enter(event));
    expect(event.fixture('r1b1').seated).toEqual(['p1', 'p6']);
    expect(event.fixture('r2b2')).toMatchObject({ status: 'open', match, table });
  });

  it('takes a match off its table only when the arbiter names it', () => {
    const event = new Event(3, { tables: 1 });
    event.playNext();
    for (const callOff of [undefined, ['r1b2']])
      expect(enter(event, callOff)).toMatchObject({ refusal: { code: 'match-at-table', params: { table: 1 } } });
    event.must(enter(event, ['r2b1']));
    expect(tables(event)).toEqual({ r1b1: 1 });
  });

  it('never cancels a match whose result a player has reported', () => {
    const event = new Event(3, {});
    event.playNext();
    report(event, 'r2b1');
    expect(enter(event, ['r2b1'])).toMatchObject({ refusal: { code: 'no-place-left' } });
  });
});

describe('undoing a mistyped result', () => {
  it.each(['knockout', 'swiss', 'round-robin'])('gives a %s match its table back, and the other waits', (format) => {
    const event = new Event(8, { format, tables: 2 });
    const before = tables(event);
    event.result(event.fixture('r1b2'), 0);
    expect(tables(event)).toEqual({ r1b1: 1, r1b3: 2, r1b4: null });
    undo(event, 'r1b2');
    expect(tables(event)).toEqual(before);
  });

  it('keeps the match at its own table when a lower one is free', () => {
    const event = new Event(4, { tables: 2 });
    event.result(event.fixture('r1b1'), 0);
    event.result(event.fixture('r1b2'), 0);
    undo(event, 'r1b2');
    expect(tables(event)).toEqual({ r1b2: 2 });
  });

  it('calls the displaced match first, though an earlier one has opened meanwhile', () => {
    const event = new Event(8, { format: 'consolation', tables: 2 });
    for (const id of ['r1b1', 'r1b2', 'r1b3', 'r2b1']) event.result(event.fixture(id), 0);
    const displaced = event.open.at(-1)!;
    undo(event, 'r2b1');
    event.result(event.fixture('r1b4'), 0);
    expect([displaced.section, event.fixture(displaced.id).table, event.fixture('r2b2').table]).toEqual([
      'consolation',
      2,
      null,
    ]);
  });

  it('leaves the table to a match that has been played there since', () => {
    const event = new Event(8, { tables: 1 });
    event.result(event.fixture('r1b1'), 0);
    report(event, 'r1b2');
    undo(event, 'r1b1');
    expect(tables(event)).toMatchObject({ r1b1: null, r1b2: 1 });
  });
});
