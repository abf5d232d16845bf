import fc from 'fast-check';
import { findFormat, formatRulesFor, OFFERED_FORMATS } from '@scorebook/formats';
import {
  annulledPlayers,
  canUndo,
  championOf,
  changeEntry,
  enterLate,
  playersOf,
  setUpTournament,
  standingsOf,
  tournament,
  traitsAt,
  traitsOf,
  undoResult,
  type TournamentEvent,
  type TournamentRequest,
  type TournamentState,
} from '../index';
import { Event, NOBODY, stamp } from './testing/event';

const FORMATS = OFFERED_FORMATS.map(({ id }) => id);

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
  const played = findFormat(format)!;
  const flags = Object.entries(played.rules).filter(([, { type }]) => type === 'flag');
  const rules = fc.record({
    draw: fc.constantFrom('seeded', 'lot'),
    drawRule: fc.constantFrom('replay', 'higher-seed', 'second-player', 'lot'),
    tieRule: fc.constantFrom(...played.traits(formatRulesFor(played, {}, 1)).tieRules),
    corrections: fc.constantFrom('immediate', 'fide'),
    tables: fc.constantFrom(null, 1, 3),
    ...Object.fromEntries(flags.map(([name]) => [name, fc.boolean()])),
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
    const groups = traitsOf(state).bracket
      ? [pending.filter((fixture) => traitsAt(state, fixture).bracket)]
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
                event.attempt(
                  undoResult(event.decision, event.seated(done), { note: null }, { policy, begun: NOBODY }),
                );
            } else if (what === 'enter') {
              event.attempt(
                enterLate(event.decision, { player: `p${event.state.players.length + 1}`, rating: null }, NOBODY),
              );
            } else {
              event.must(
                changeEntry(event.decision, among(event.state.players)!, {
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
          const ranks = standings.map(({ rank }) => rank);
          expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
          expect(standings).toHaveLength(state.players.length - annulledPlayers(state).size);
          const stored = JSON.parse(JSON.stringify(events)) as TournamentEvent[];
          expect(
            standingsOf(
              stored.reduce<TournamentState | null>((each, one) => tournament.evolve(each, one, stamp), null)!,
            ),
          ).toEqual(standings);
        },
      ),
      { seed: 4, numRuns: played.annulled ? 20 : 50 },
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
