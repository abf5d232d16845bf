import { draftEvent, makeDraw, publishDraft, type TournamentEvent, type TournamentRequest } from '@scorebook/domain';
import { Event, runsOf, take } from '@scorebook/domain/testing';
import { OFFERED_FORMATS } from '@scorebook/formats';
import { ok } from '@scorebook/games-core';
import { hashText } from '@scorebook/ledger';
import { pairingRules } from '@scorebook/rounds';
import fc from 'fast-check';
import { Damage } from '../../fault';
import type { Entry } from '../../files/event-reader';
import { newTally } from '../tally';
import { TournamentJudge } from '../tournament-judge';

const FORMATS = OFFERED_FORMATS.map(({ id }) => id);

function judge({ events, stamps }: Event, forge = (json: string) => json) {
  const tally = newTally();
  const judged = new TournamentJudge(tally, () => null);
  try {
    (JSON.parse(forge(JSON.stringify(events))) as TournamentEvent[]).forEach((event, index) => {
      const place = { line: index + 1, position: index + 1, stream: 'tournament:t', type: event.type };
      judged.take({ ...place, hash: '', body: { ...stamps[index], ...event, command: `${index}` } } as Entry);
    });
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    return { tally, fault: error.fault, remarks: [] };
  }
  return { tally, fault: null, remarks: judged.pairings.remarks };
}

/** Changes the JSON of the event at this index, and leaves the later ones out. */
function forging(at: number, change: (json: string) => string) {
  return (json: string) => {
    const events = JSON.parse(json) as unknown[];
    return JSON.stringify([...events.slice(0, at), JSON.parse(change(JSON.stringify(events[at])))]);
  };
}

const swap = (a: string, b: string) => (json: string) =>
  json.replace(new RegExp(`"(${a}|${b})"`, 'g'), (_, player) => `"${player === a ? b : a}"`);
const lastIndexOf = ({ events }: Event, name: string) =>
  events.findLastIndex(({ type }) => type === `tournament.${name}`);
/** As a Scorebook without versions for its rounds, or commitments, would have written it. */
const unversioned = (json: string) =>
  json.replace(/"rulesVersion":2/g, '"rulesVersion":1').replace(/,"(nextLot|seed)":"\w+"/g, '');

describe.each(FORMATS)('%s', (format) => {
  it('passes under any run of results, forfeits, corrections and changes of the field', () => {
    const { requests, runs } = runsOf(format);
    fc.assert(
      fc.property(requests, runs, (request, run) => {
        const event = new Event(0, request);
        for (const step of run) take(event, step);
        const { fault, remarks, tally } = judge(event.playOut());
        expect(fault).toBeNull();
        expect(remarks.filter(({ code }) => code !== 'lot-drawn-again')).toEqual([]);
        expect(tally).toMatchObject({ tournamentDraws: 1, uncommittedLots: 0 });
      }),
      { seed: 4, numRuns: 8 },
    );
  });

  it.each(['seeded', 'lot'] as const)('fails where two players are swapped in a %s draw', (draw) => {
    const event = new Event(8, { format, draw });
    expect(judge(event, forging(1, swap('p1', 'p2'))).fault).toMatchObject({
      code: draw === 'lot' ? 'wrong-lot' : 'wrong-draw',
      position: 2,
    });
  });
});

/** Plays with a fixed run of steps, in which time passes and challenges are made. */
function busy(format: string, request: Partial<TournamentRequest> = {}) {
  const event = new Event(9, { format, ...request });
  const continuous = format === 'arena' || format === 'ladder';
  for (let pick = 1; pick < 60; pick++)
    take(event, {
      what: continuous && pick % 3 ? 'advance' : 'result',
      pick: 7 * pick,
      side: pick % 2,
      policy: 'keep',
    });
  return event;
}

describe('a forged event', () => {
  it.each(['swiss', 'lives', 'keizer'])('of a later %s round fails with its board', (format) => {
    const event = new Event(8, { format });
    while (event.state.published < 2) event.playNext();
    const [at, [first, second]] = [lastIndexOf(event, 'round-published'), event.open];
    const forge = forging(at, swap(first!.seated![1]!, second!.seated![1]!));
    expect(judge(event, forge).fault).toMatchObject({
      code: 'wrong-pairing',
      position: at + 1,
      params: { round: 2, board: 1 },
    });
    const old = judge(event, (json) => unversioned(forge(json)));
    expect(old.remarks).toMatchObject([{ code: 'differs-unversioned', position: at + 1, round: 2 }]);
    expect(old.tally).toMatchObject({ pairedRounds: 1, unprovenPairings: 1 });
  });

  it.each([
    ['arena', 'fixtures-added', 'wrong-games'],
    ['ladder', 'fixtures-added', 'wrong-games'],
    ['ladder', 'challenge-made', 'wrong-challenge'],
    ['round-robin', 'fixture-opened', 'wrong-pairing'],
  ])('that turns the players round fails in %s at %s', (format, type, code) => {
    const event = busy(format);
    const at = lastIndexOf(event, type);
    const [first, second] = JSON.stringify(event.events[at]).match(/(?<=")p\d(?=")/g)!;
    expect(judge(event).fault).toBeNull();
    expect(judge(event, forging(at, swap(first, second!))).fault).toMatchObject({ code, position: at + 1 });
  });

  it.each([
    ['swiss', 'player-entered', /"index":5/, () => '"index":0'],
    [
      'knockout',
      'slot-filled',
      /"fixture":"[^"]+"/,
      ({ state }: Event) => `"fixture":"${state.fixtures.findLast(({ passed }) => passed)!.id}"`,
    ],
  ])('that gives a late entrant another place fails in a %s', (format, type, from, to) => {
    const event = new Event(5, { format });
    take(event, { what: 'enter', pick: 0, side: null, policy: 'keep' });
    const forge = forging(lastIndexOf(event, type), (json) => json.replace(from, to(event)));
    expect(judge(event, forge).fault).toMatchObject({ code: 'wrong-admission' });
  });

  it('that names newer rules asks for an upgrade', () => {
    const forge = (json: string) => json.replace(/"rulesVersion":2/g, '"rulesVersion":3');
    expect(judge(new Event(4, { format: 'swiss' }), forge).fault).toMatchObject({ code: 'newer-pairing-rules' });
  });
});

describe('a lot', () => {
  function discarded() {
    const event = new Event(8, { format: 'swiss', draw: 'lot' }, false);
    const decision = makeDraw(event.decision);
    const pairing = pairingRules(2)!.round(decision.state, 1, new Set())!;
    event.must(ok(decision.record(draftEvent(1, pairing, false)).events));
    event.must(ok([{ type: 'tournament.draft-discarded', data: {} }]));
    return event;
  }

  it('comes out the same after it was discarded, and both draws are shown', () => {
    const event = discarded();
    const order = event.state.players;
    event.nextRound();
    expect(event.state.players).toEqual(order);
    expect(judge(event).remarks).toMatchObject([
      { code: 'draw-discarded', position: 4, players: order },
      { code: 'drawn-alike', position: 5 },
    ]);
  });

  it('of a drawn match stays after an undo, and tells nothing of the next', () => {
    const event = new Event(4, { drawRule: 'lot' });
    const [first, second] = event.open;
    event.result(first!, null);
    take(event, { what: 'undo', pick: 0, side: null, policy: 'void' });
    for (const fixture of [first!, second!]) event.result(fixture, null);
    const lots = event.events.flatMap(({ type, data }) => (type === 'tournament.result-recorded' ? data.lot : []));
    expect(lots).toEqual([lots[0], lots[0], expect.not.stringContaining(lots[0]!)]);
    expect(judge(event)).toMatchObject({ fault: null, tally: { committedLots: 3 } });
    const bare = forging(lastIndexOf(event, 'result-recorded'), (json) => json.replace(/,"lot":"\w+"/, ''));
    expect(judge(event, bare).fault).toMatchObject({ code: 'wrong-advance' });
  });

  it('fails with a seed that was not committed to', () => {
    const forge = forging(1, (json) => json.replace(/"seed":"\w+"/, '"seed":"other"'));
    expect(judge(new Event(4, {}), forge).fault).toMatchObject({ code: 'lot-not-committed' });
  });
});

it('shows an amendment that pairs two boards otherwise, and whom it leaves out', () => {
  const event = new Event(6, { format: 'swiss' });
  const [kept, [a], [b]] = event.open.map(({ seated }) => seated) as [[string, string], [string], [string]];
  const decision = event.decision.record(draftEvent(1, { pairs: [kept, [a, b]], bye: null }, true));
  event.must(publishDraft(decision, { note: 'why' }, new Set()));
  expect(judge(event).remarks).toMatchObject([
    { code: 'round-amended', round: 1 },
    { code: 'board-by-hand', round: 1, board: 2, players: [a, b], by: 'a' },
    { code: 'left-out' },
    { code: 'left-out' },
  ]);
});

// Where this fails, records that exist would fail too. Keep the old rules under their version, and add a new one.
it('version 2 of the rules gives what it has always given', () => {
  const games = (format: string) => busy(format, { draw: 'lot' }).state.fixtures.map(({ id, seated }) => [id, seated]);
  const digests = FORMATS.map((format) => [format, hashText(JSON.stringify(games(format))).slice(0, 12)]);
  expect(Object.fromEntries(digests)).toMatchInlineSnapshot(`
   {
     "arena": "0df715558de7",
     "consolation": "12d1890dbbca",
     "double-elimination": "60e9967085d0",
     "groups-knockout": "b917a34b2972",
     "keizer": "9f1186aef773",
     "knockout": "052d01b04112",
     "ladder": "ed548971f749",
     "lives": "656800211216",
     "round-robin": "88f8efb54012",
     "swiss": "e139b737e2fc",
   }
  `);
});
