import { pairRound } from '@scorebook/competition';
import type { Result } from '@scorebook/games-core';
import fc from 'fast-check';
import {
  canUndo,
  championOf,
  changeEntry,
  draftEvent,
  enterLate,
  finishEarly,
  FORMATS,
  isBracket,
  isPaired,
  makeDraw,
  pairingRequest,
  playersOf,
  Proceedings,
  publishDraft,
  recordResult,
  releaseRound,
  roundToDraft,
  seatedFixture,
  setUpTournament,
  standingsOf,
  tournament,
  undoResult,
  type FixtureState,
  type TournamentEvent,
  type TournamentRequest,
  type TournamentState,
} from '../index';

const stamp = { stream: 'tournament:t', version: 1, at: '', actor: 'a' };
const NOBODY = new Set<string>();

/** Runs a tournament with no matches behind it. */
class Event {
  state: TournamentState = null as never;
  events: TournamentEvent[] = [];
  deadEnd = false;

  constructor(size: number, request: Partial<TournamentRequest>) {
    const players = Array.from({ length: size }, (_, index) => `p${index + 1}`);
    this.must(setUpTournament(null, { kind: 'chess', format: 'knockout', players, ...request }));
    this.nextRound();
  }

  get acts() {
    return new Proceedings(this.state, `seed ${this.events.length}`);
  }

  get open() {
    return this.state.fixtures.filter(({ status }) => status === 'open');
  }

  attempt(decision: Result<TournamentEvent[]>) {
    if (!decision.ok) return false;
    this.events.push(...decision.value);
    this.state = decision.value.reduce((state, event) => tournament.evolve(state, event, stamp), this.state);
    return true;
  }

  must(decision: Result<TournamentEvent[]>) {
    if (!this.attempt(decision)) throw new Error(JSON.stringify(decision));
  }

  nextRound() {
    const { acts } = this;
    if (!isPaired(this.state)) return this.must(releaseRound(acts));
    const round = roundToDraft(acts.state, false);
    if (!round.ok) throw new Error(round.refusal.code);
    const outcome = pairRound(pairingRequest(makeDraw(acts).state, round.value));
    if ('pairing' in outcome && outcome.pairing.pairs.length > 0)
      return this.must(
        publishDraft(acts.record(draftEvent(round.value, outcome.pairing, false)), { note: null }, NOBODY),
      );
    this.deadEnd = true;
    this.must(finishEarly(this.acts, { note: null }));
  }

  seated({ id }: FixtureState) {
    const found = seatedFixture(this.state, id);
    if (!found.ok) throw new Error(found.refusal.code);
    return found.value;
  }

  result(fixture: FixtureState, side: number | null, forfeit = false, policy: 'keep' | 'void' = 'keep') {
    const seated = this.seated(fixture);
    const type = !forfeit ? 'played' : side === null ? 'double-forfeit' : 'forfeit';
    const winner = side === null ? null : seated.seated[side]!;
    return this.attempt(
      recordResult(
        this.acts,
        seated,
        { type, winner, score: null, source: 'table', note: null, ownResult: false },
        { policy, begun: NOBODY },
      ),
    );
  }

  /** The better seed wins every game that is left. */
  playOut() {
    for (let steps = 0; this.state.status !== 'finished'; steps++) {
      if (steps > 5000) throw new Error('It does not end');
      const fixture = this.state.fixtures.find(({ status }) => status === 'open');
      if (fixture)
        this.result(fixture, Number(Number(fixture.seated![0]!.slice(1)) > Number(fixture.seated![1]!.slice(1))));
      else this.nextRound();
    }
    return this;
  }

  get games() {
    return this.state.fixtures.filter(({ results }) => results.length > 0);
  }
}

describe('when the seeds hold', () => {
  it.each<[number, Partial<TournamentRequest>, number, number[]]>([
    [2, {}, 1, [1, 2]],
    [13, {}, 12, [1, 2, 3, 3, 5, 5]],
    [300, {}, 299, [1, 2, 3, 3, 5, 5]],
    [8, { thirdPlace: true }, 8, [1, 2, 3, 4, 5, 5]],
    [2, { format: 'double-elimination' }, 2, [1, 2]],
    [13, { format: 'double-elimination' }, 24, [1, 2, 3, 4, 5, 5]],
    [13, { format: 'consolation' }, 22, [1, 2, 3, 4, 5, 5]],
    [13, { format: 'consolation', lastChance: true }, 30, [1, 2, 3, 4, 5, 6]],
    [7, { format: 'round-robin' }, 21, [1, 2, 3, 4, 5, 6]],
    [9, { format: 'round-robin', cycles: 2, league: true }, 72, [1, 2, 3, 4, 5, 6]],
  ])('%i players in %j play %i games and are placed %j', (size, request, games, places) => {
    const event = new Event(size, request).playOut();
    const standings = standingsOf(event.state);
    expect([event.games.length, championOf(event.state, standings)]).toEqual([games, 'p1']);
    expect(standings.slice(0, 6).map(({ rank }) => rank)).toEqual(places);
  });

  it('lives leave one player, and put everyone else out at exactly that many losses', () => {
    const standings = standingsOf(new Event(11, { format: 'lives', lives: 3 }).playOut().state);
    expect(standings.map(({ lost, out }) => [lost, out])).toEqual([[0, false], ...Array(10).fill([3, true])]);
  });
});

describe.each(FORMATS)('%s, under any run of results, forfeits, corrections and withdrawals', (format) => {
  const rules = fc.record({
    draw: fc.constantFrom('seeded', 'lot'),
    drawRule: fc.constantFrom('replay', 'higher-seed', 'second-player', 'lot'),
    tieRule: fc.constantFrom('shared', 'play-off', 'lot'),
    corrections: fc.constantFrom('immediate', 'fide'),
    tables: fc.constantFrom(null, 1, 3),
    thirdPlace: fc.boolean(),
    lastChance: fc.boolean(),
    league: fc.boolean(),
    accelerated: fc.boolean(),
  });
  const step = fc.record({
    what: fc.constantFrom(
      ...Array<string>(12).fill('result'),
      'forfeit',
      'forfeit',
      'correct',
      'correct',
      'undo',
      'withdrawn',
      'active',
      'disqualified',
      'enter',
    ),
    pick: fc.nat(1000),
    side: fc.constantFrom(0, 1, 0, 1, null),
    policy: fc.constantFrom('keep', 'void'),
  });

  function expectNobodyInTwoPlaces({ state, open }: Event) {
    const twice = (items: unknown[]) => items.filter((item, index) => item !== null && items.indexOf(item) < index);
    const pending = state.fixtures.filter(({ status }) => status !== 'done');
    const main = state.fixtures.filter(({ section }) => section === 'main');
    const groups = isBracket(state)
      ? [pending]
      : [...new Set(main.map(({ round }) => round))].map((round) => main.filter((fixture) => fixture.round === round));
    expect(groups.flatMap((group) => twice(group.flatMap((fixture) => playersOf(state, fixture))))).toEqual([]);
    expect(twice(open.map(({ table }) => table))).toEqual([]);
  }

  it('ends or reports a dead end, with nobody in two places', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 40 }),
        rules,
        fc.array(step, { maxLength: 60, size: 'max' }),
        (size, chosen, steps) => {
          const event = new Event(size, { format, ...chosen });
          for (const { what, pick, side, policy } of steps) {
            const among = <Item>(items: readonly Item[]) => items[pick % items.length];
            const [open, done] = [among(event.open), among(event.games)];
            if (what === 'result' || what === 'forfeit') {
              if (open) event.result(open, side, what === 'forfeit');
              else if (event.state.status !== 'finished') event.nextRound();
            } else if (what === 'correct' || what === 'undo') {
              if (done && what === 'correct') event.result(done, side, false, policy);
              else if (done && canUndo(event.state, done))
                event.attempt(undoResult(event.acts, event.seated(done), { note: null }, { policy, begun: NOBODY }));
            } else if (what === 'enter') {
              event.attempt(
                enterLate(event.acts, { player: `p${event.state.players.length + 1}`, rating: null }, NOBODY),
              );
            } else {
              event.must(
                changeEntry(event.acts, among(event.state.players)!, {
                  status: what as 'active',
                  forfeit: true,
                  note: 'why',
                }),
              );
            }
            expectNobodyInTwoPlaces(event);
          }
          const { state, events, open } = event.playOut();
          expect(open).toEqual([]);
          const standings = standingsOf(state);
          expect(new Set(standings.map(({ player }) => player)).size).toBe(standings.length);
          if (format !== 'round-robin') expect(standings).toHaveLength(state.players.length);
          const stored = JSON.parse(JSON.stringify(events)) as TournamentEvent[];
          expect(
            standingsOf(
              stored.reduce<TournamentState | null>((each, one) => tournament.evolve(each, one, stamp), null)!,
            ),
          ).toEqual(standings);
        },
      ),
      { seed: 4, numRuns: format === 'round-robin' ? 20 : 50 },
    );
  });
});

it.each<[Partial<TournamentRequest>, string]>([
  [{ players: ['a'] }, 'too-few-players'],
  [{ players: ['a', 'a'] }, 'same-player-twice'],
  [{ format: 'ladder' }, 'unknown-format'],
  [{ lengths: [3, 5] }, 'too-many-lengths'],
  [{ format: 'swiss', rounds: 51 }, 'too-many-rounds'],
  [{ format: 'round-robin', players: Array.from({ length: 101 }, (_, n) => `${n}`) }, 'too-many-players'],
  [{ format: 'round-robin', tiebreaks: ['BH'] }, 'tiebreak-not-for-round-robin'],
  [{ format: 'swiss', tiebreaks: ['alphabet'] }, 'unknown-tiebreak'],
  [{ scoring: { win: 1, draw: 1, loss: 0 } }, 'scoring-out-of-order'],
  [{ format: 'swiss', accelerated: true, scoring: { win: 3, draw: 1, loss: 0 } }, 'acceleration-needs-scoring'],
])('refuses the set-up %j as %s', (change, code) => {
  expect(setUpTournament(null, { kind: 'chess', format: 'knockout', players: ['a', 'b'], ...change })).toMatchObject({
    refusal: { code },
  });
});
